#pragma once

#include "tests/support/workshop.h"

namespace ember {

// A workshop whose scripts also have:
//
//     make_build NAME FILE [OPTION…]   compiles tests/programs/builds.c with its working function called NAME
//     plain OPTION… COMMAND…           records with perf alone, without build ids in the mappings
//     outlast                          waits until a file that is written next is clearly newer than perf.data
class BuildsShop {
public:
    explicit BuildsShop(const QString& script) { run(script); }

    std::string run(const QString& script) const {
        return m_shop.run(R"(
make_build() { gcc -O1 -g -fno-stack-protector -rdynamic -Wl,--build-id -DWORK=$1 -o $2 "$programs/builds.c" "${@:3}"; }
plain() {
    perf record -q -o perf.data $buffers -N --no-bpf-event --no-buildid-mmap -e cpu-clock:u --call-graph dwarf,4096 -F 999 "$@"
}
milliseconds() { date -r $1 +%s%3N; }
outlast() { await 'touch now; (($(milliseconds now) > $(milliseconds perf.data) + 50))'; }
)" + script);
    }
    Path path(const Path& name) const { return m_shop.path(name); }
    Recording load(const SymbolSearch& symbols = {}) const { return m_shop.load(symbols); }

private:
    Workshop m_shop{QString()};
};

}  // namespace ember
