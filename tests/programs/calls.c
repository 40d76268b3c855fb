// Makes as many getppid calls as its argument says, and prints its locale's decimal mark.
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

int main(int count, char** words) {
    for (int left = count > 1 ? atoi(words[1]) : 0; left > 0; --left)
        getppid();
    setlocale(LC_ALL, "");
    printf("mark %s\n", localeconv()->decimal_point);
    return 0;
}
