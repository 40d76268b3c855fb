#pragma once

#include "tests/support/workshop.h"

namespace ember {

// A workshop whose scripts also have:
//
//     make_build NAME FILE [OPTION…]   compiles tests/programs/builds.c with its working function called NAME
//     plain OPTION… COMMAND…           records with perf alone, without build ids in the mappings
class BuildsShop : public Workshop {
public:
    explicit BuildsShop(const QString& script) : Workshop(QString()) { run(script); }

    std::string run(const QString& script) const {
        return Workshop::run(R"(
make_build() { gcc -O1 -g -fno-stack-protector -rdynamic -Wl,--build-id -DWORK=$1 -o $2 "$programs/builds.c" "${@:3}"; }
plain() {
    perf record -q -o perf.data $buffers -N --no-bpf-event --no-buildid-mmap -e cpu-clock:u --call-graph dwarf,4096 -F 999 "$@"
}
)" + script);
    }
};

}  // namespace ember
