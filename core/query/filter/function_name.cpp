#include "core/query/filter/function_name.h"

#include <algorithm>

namespace ember {
namespace {

// In a path of frames, as in folded stacks, `:` stands for a `;` inside a name.
bool readsAs(std::string_view name, std::string_view typed) {
    return std::ranges::equal(name, typed,
                              [](char own, char other) { return own == other || (own == ';' && other == ':'); });
}

bool isCalled(const Function& function, std::string_view typed) {
    if (!function.qualifier.empty() && typed.ends_with(" [" + function.qualifier + ']'))
        typed.remove_suffix(function.qualifier.size() + 3);
    return readsAs(function.fullName(), typed) || readsAs(function.name, typed);
}

}  // namespace

FunctionName nameOf(const Recording& recording, FunctionId function) {
    return {recording.functions()[function].uniqueName(), recording.moduleOf(function).path};
}

bool hasName(const Recording& recording, FunctionId function, const FunctionName& name) {
    const Function& own = recording.functions()[function];
    return name.fullName.starts_with(own.fullName()) && own.uniqueName() == name.fullName &&
           recording.moduleOf(function).path == name.modulePath;
}

std::optional<FunctionId> findFunction(const Recording& recording, const FunctionName& name) {
    for (const FunctionId function : recording.functions().ids()) {
        if (hasName(recording, function, name))
            return function;
    }
    return std::nullopt;
}

std::vector<FunctionId> functionsNamed(const Recording& recording, const FunctionName& name) {
    std::vector<FunctionId> matches;
    std::vector<FunctionId> byAlias;
    for (const FunctionId id : recording.functions().ids()) {
        const Function& function = recording.functions()[id];
        if (!name.modulePath.empty() && !isNamed(recording.moduleOf(id), name.modulePath))
            continue;
        if (isCalled(function, name.fullName))
            matches.push_back(id);
        else if (std::ranges::count(function.aliases, name.fullName) > 0)
            byAlias.push_back(id);
    }
    return matches.empty() ? byAlias : matches;
}

bool isNamed(const Module& module, std::string_view name) {
    return module.path == name || module.name() == name || (module.isKernelImage() && name == "kernel");
}

FunctionName parseFunctionName(std::string_view text) {
    const std::size_t mark = text.find('`');
    if (mark == std::string_view::npos)
        return {std::string(text)};
    return {std::string(text.substr(mark + 1)), std::string(text.substr(0, mark))};
}

std::string writeFunctionName(const Recording& recording, const FunctionName& name) {
    const std::vector<FunctionId> meant = functionsNamed(recording, name);
    if (!meant.empty()) {
        const std::string& plain = recording.functions()[meant.front()].name;
        const std::string prefix = std::string(recording.moduleOf(meant.front()).name()) + '`';
        for (const std::string& text : {plain, name.fullName, prefix + plain, prefix + name.fullName}) {
            if (functionsNamed(recording, parseFunctionName(text)) == meant)
                return text;
        }
    }
    return name.modulePath + '`' + name.fullName;
}

}  // namespace ember
