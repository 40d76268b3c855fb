#include "core/runtimes/runtime.h"

namespace ember {

Runtime pythonRuntime() {
    return {
        .language = SourceLanguage::Python,
        .namesWithFile = {R"(^py::([^:]*):(.*)$)",         // `py::parse:/srv/app.py`
                          R"(^(\S+) \(([^()]+:\d+)\)$)"},  // py-spy's `parse (srv/app.py:10)`
        .perfMapOptions = "-X perf",
    };
}

}  // namespace ember
