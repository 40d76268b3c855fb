#include "core/runtimes/runtime.h"

namespace ember {

Runtime dotnetRuntime() {
    return {
        .language = SourceLanguage::DotNet,
        .programs = {"dotnet"},
        .tiers = {R"(\[(?:QuickJitted|MinOptJitted|PreJIT|Optimized\w*|Instrumented\w*|Tier[\w-]+)\]$)"},
        .lacksUnwindTables = true,
        .perfMapOptions = "DOTNET_PerfMapEnabled=1",
    };
}

}  // namespace ember
