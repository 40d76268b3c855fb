// Works for a while with a copy of $TOKEN on its stack, and then writes that to the file `seen`.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    char copy[64];
    snprintf(copy, sizeof copy, "<%s>", getenv("TOKEN"));
    // A stack copy ends at the first absent page, which the random gap below the environment may be.
    for (volatile char* page = copy; page < getenv("TOKEN"); page += 1024) *page;
    while (clock() < CLOCKS_PER_SEC / 20) {}
    fputs(copy, fopen("seen", "w"));
}
