#include "core/base/tr.h"
#include "core/runtimes/launch.h"

namespace ember {
namespace {

QString adviseOnJava(RuntimeGap gap) {
    if (gap == RuntimeGap::Names)
        return Tr::tr("Start Java with “%1”.").arg("-XX:+UnlockDiagnosticVMOptions -XX:+DumpPerfMapAtExit");
    return gap == RuntimeGap::Callers ? Tr::tr("Start Java with “%1”.").arg("-XX:+PreserveFramePointer") : QString();
}

}  // namespace

Runtime jvmRuntime() {
    return {
        .language = SourceLanguage::Java,
        .programs = {"java"},
        .engines = {"libjvm.so"},
        .tiers = {R"(_\[[ij01]\]$)"},  // async-profiler's
        .hashes = {R"(\$\$Lambda\$\d+\K[/.]\d{4,}|CGLIB\$\$\K[0-9a-f]{6,})"},
        .serialNumbers = {R"((?<=[/.]0x)([0-9a-f]{8,16}))",  // the address of a lambda's class
                          R"((?<=\$Proxy|Accessor)\d+)"},
        .entryPoints = {"thread_native_entry"},
        .advise = adviseOnJava,
    };
}

}  // namespace ember
