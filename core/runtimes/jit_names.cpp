#include "core/runtimes/jit_names.h"

#include "core/runtimes/runtime.h"

namespace ember {
namespace {

Function functionOfJitName(std::string_view name) {
    for (const Runtime& runtime : runtimes()) {
        if (std::optional<Function> function = runtime.parseJitName ? runtime.parseJitName(name) : std::nullopt) {
            function->language = runtime.language;
            return std::move(*function);
        }
    }
    return {std::string(name)};
}

// An arrow is also part of C++'s `operator->` and of a trailing return type.
bool isWholeMethod(const Function& part) {
    return part.language != SourceLanguage::Native ||
           (part.name.find("::") != std::string::npos && part.name.find(' ') == std::string::npos &&
            !part.name.ends_with("::operator"));
}

}  // namespace

std::vector<Function> functionsOfJitName(std::string_view name) {
    std::vector<Function> chain;
    for (std::size_t start = 0, end = 0; end != std::string_view::npos; start = end + 2) {
        end = name.find("->", start);
        chain.push_back(functionOfJitName(name.substr(start, end - start)));
    }
    if (chain.size() > 1 && !std::ranges::all_of(chain, isWholeMethod))
        return {functionOfJitName(name)};
    return chain;
}

std::string jitIdentityOf(const Function& function) {
    return std::to_string(raw(function.language)) + '\n' + function.uniqueName() + '\n' + function.file + '\n' +
           std::to_string(function.line);
}

std::string pathOfScript(const std::string& name) {
    constexpr std::string_view scheme = "file://";
    return name.starts_with(scheme) ? QByteArray::fromPercentEncoding(name.substr(scheme.size()).c_str()).toStdString()
                                    : name;
}

}  // namespace ember
