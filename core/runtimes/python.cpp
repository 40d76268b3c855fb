#include "core/runtimes/python.h"

#include "core/runtimes/runtime.h"

namespace ember {
namespace {

// The trampolines of `-X perf` are named `py::Parser.parse:/srv/app.py`.
std::optional<Function> parseTrampolineName(std::string_view name) {
    constexpr std::string_view prefix = "py::";
    const std::size_t colon = name.find(':', prefix.size());
    if (!name.starts_with(prefix) || colon == std::string_view::npos || name.substr(colon).starts_with("::"))
        return std::nullopt;
    return Function{.name = std::string(name.substr(prefix.size(), colon - prefix.size())),
                    .file = std::string(name.substr(colon + 1))};
}

}  // namespace

Runtime pythonRuntime() {
    return {
        .language = SourceLanguage::Python,
        .languageName = "Python",
        .programs = {"python", "python2*", "python3*"},
        .engines = {"libpython*"},
        .namesWithFile = {R"(^py::([^:]*):(.*)$)",         // `py::parse:/srv/app.py`
                          R"(^(\S+) \(([^()]+:\d+)\)$)"},  // py-spy's `parse (srv/app.py:10)`
        .parseJitName = parseTrampolineName,
        .packageSources = {"*/site-packages/*", "*/dist-packages/*", "*/.conda/*", "*/anaconda3/*", "*/miniconda3/*",
                           "*/miniforge3/*", "*/micromamba/*", "*/.pixi/*", "<__array_function__*", "<attrs *"},
        .standardSources = {"*/lib/python3.*", "*/lib64/python3.*", "<frozen *"},
        .packageNames = {gilWaitFrame},
    };
}

}  // namespace ember
