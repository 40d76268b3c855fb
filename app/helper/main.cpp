// What `--elevate` runs as root. Its standard input is a socket to Emberscope.
#include "core/rings/root_helper.h"

int main() {
    ember::serveAsRootHelper(STDIN_FILENO);
}
