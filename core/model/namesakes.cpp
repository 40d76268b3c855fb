#include "core/model/namesakes.h"

#include "core/base/hash_map.h"

#include <map>
#include <ranges>
#include <set>

namespace ember {
namespace {

using Namesakes = std::span<Function* const>;

// With 2, `/src/a/util.c` gives `a/util.c`.
std::string_view lastNamesOf(std::string_view path, int count) {
    std::size_t start = path.size();
    for (; count > 0 && start != std::string_view::npos; --count)
        start = start == 0 ? std::string_view::npos : path.rfind('/', start - 1);
    return path.substr(start + 1);
}

// The number of trailing path components that are needed to tell their files apart.
int namesThatDiffer(Namesakes namesakes) {
    const auto distinctWith = [&](int count) {
        std::set<std::string_view> tails;
        for (const Function* function : namesakes)
            tails.insert(lastNamesOf(function->file, count));
        return tails.size();
    };
    const std::size_t files = distinctWith(INT_MAX);
    int count = 1;
    while (distinctWith(count) < files)
        ++count;
    return count;
}

// Each gets the first of these that is unique: its file, its file and line, its hash, its number.
void qualify(Namesakes namesakes) {
    constexpr std::size_t shortHashSize = 9;
    const int depth = namesThatDiffer(namesakes);
    const auto choicesFor = [&](const Function& function) {
        const std::string file(lastNamesOf(function.file, depth));
        return std::array{file, file.empty() || function.line == 0 ? "" : file + ':' + std::to_string(function.line),
                          std::string(rustHashOf(function).substr(0, shortHashSize))};
    };
    std::map<std::string, int> takers;
    for (const Function* function : namesakes) {
        for (const std::string& choice : choicesFor(*function))
            ++takers[choice];
    }
    int number = 0;
    for (Function* function : namesakes) {
        const auto choices = choicesFor(*function);
        const auto own = std::ranges::find_if(  // NOLINT(readability-qualified-auto): an iterator
            choices, [&](const std::string& choice) { return !choice.empty() && takers[choice] == 1; });
        function->qualifier = own != choices.end() ? *own : '#' + std::to_string(++number);
    }
}

}  // namespace

void qualifyNamesakes(Table<FunctionId, Function>& functions) {
    HashMap<std::pair<ModuleId, std::string_view>, Function*> firstOfName;
    std::map<Function*, std::vector<Function*>> groups;
    firstOfName.reserve(functions.size());
    for (Function& function : functions) {
        function.qualifier.clear();
        const std::string_view name = rustHashOf(function).empty() ? function.fullName() : function.name;
        if (const auto [first, isNew] = firstOfName.try_emplace({function.module, name}, &function); !isNew)
            groups.try_emplace(first->second, 1, first->second).first->second.push_back(&function);
    }
    for (const std::vector<Function*>& namesakes : groups | std::views::values)
        qualify(namesakes);
}

std::string_view rustHashOf(const Function& function) {
    constexpr std::size_t hashSize = 17;
    const std::string_view signature = function.signature;
    const bool hasHash = signature.size() == function.name.size() + 2 + hashSize &&
                         signature.substr(function.name.size()).starts_with("::h");
    return hasHash ? signature.substr(signature.size() - hashSize) : std::string_view();
}

}  // namespace ember
