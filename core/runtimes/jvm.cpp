#include "core/runtimes/runtime.h"

namespace ember {

Runtime jvmRuntime() {
    return {
        .language = SourceLanguage::Java,
        .programs = {"java"},
        .tiers = {R"(_\[[ij01]\]$)"},  // async-profiler's
        .hashes = {R"(\$\$Lambda\$\d+\K[/.]\d{4,}|CGLIB\$\$\K[0-9a-f]{6,})"},
        .serialNumbers = {R"((?<=[/.]0x)([0-9a-f]{8,16}))",  // the address of a lambda's class
                          R"((?<=\$Proxy|Accessor)\d+)"},
        .entryPoints = {"thread_native_entry"},
        .lacksUnwindTables = true,
        .perfMapOptions = "-XX:+UnlockDiagnosticVMOptions -XX:+DumpPerfMapAtExit",
        .framePointerOptions = "-XX:+PreserveFramePointer",
    };
}

}  // namespace ember
