// A program for tests to edit and rebuild. It spends argv[1] milliseconds in `steady`, and as many in `tuned` as that
// function's one line says.
#include "spin.h"

#include <stdlib.h>

APART void steady(double milliseconds) {
    SPIN(milliseconds);
}

APART void tuned(void) {
    SPIN(40);
}

int main(int count, char** words) {
    steady(count > 1 ? atof(words[1]) : 40);
    tuned();
}
