#include "core/model/process_qualifiers.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <span>

namespace ember {
namespace {

using CommandLine = std::vector<std::string>;
using WordCounts = std::map<std::string_view, std::size_t>;  // in how many different command lines

std::string_view lastPartOf(std::string_view path) {
    const std::string_view name = path.substr(path.rfind('/') + 1);
    return name.empty() ? path : name;
}

bool isSourceFile(std::string_view word) {
    constexpr std::array endings{".c", ".cc", ".cpp", ".cxx", ".f90", ".go", ".java", ".js", ".py", ".rs", ".sh"};
    return std::ranges::any_of(endings, [&](const char* ending) { return word.ends_with(ending); });
}

// The rarest argument. Among equals: a source file, then one that is neither an option nor a temporary file.
std::string_view tellingWordOf(const CommandLine& line, const WordCounts& counts, std::size_t lineCount) {
    const auto rankOf = [&](std::string_view word) {
        return std::tuple(counts.at(word), word.starts_with('-') || word.starts_with("/tmp/cc"), !isSourceFile(word));
    };
    const auto arguments = std::span(line).subspan(1);
    const auto best = std::ranges::min_element(arguments, {}, rankOf);
    return best == arguments.end() || counts.at(*best) == lineCount ? std::string_view() : *best;
}

std::string shortened(std::string_view word) {
    constexpr std::size_t longest = 40;
    if (word.size() <= longest)
        return std::string(word);
    std::size_t length = longest;
    while (length > 0 && (word[length] & 0xc0) == 0x80)  // inside a UTF-8 character
        --length;
    return std::string(word.substr(0, length)) + "…";
}

void qualifyEach(std::span<Thread* const> threads) {
    std::map<CommandLine, std::string_view> words;
    for (const Thread* thread : threads)
        words.try_emplace(thread->commandLine);
    WordCounts counts;
    for (const auto& [line, word] : words) {
        for (const std::string_view argument : std::set<std::string_view>(line.begin() + 1, line.end()))
            ++counts[argument];
    }
    std::map<std::string_view, std::set<std::string_view>> pathsOfName;
    for (auto& [line, word] : words) {
        word = tellingWordOf(line, counts, words.size());
        pathsOfName[lastPartOf(word)].insert(word);
    }
    for (Thread* thread : threads) {
        const std::string_view word = words.at(thread->commandLine);
        const bool isPath = word.find(' ') == std::string_view::npos;
        thread->qualifier = shortened(isPath && pathsOfName[lastPartOf(word)].size() == 1 ? lastPartOf(word) : word);
    }
}

}  // namespace

void qualifyProcesses(Table<ThreadId, Thread>& threads) {
    std::map<std::string_view, std::vector<Thread*>> byProgram;
    for (Thread& thread : threads) {
        if (!thread.commandLine.empty())
            byProgram[lastPartOf(thread.commandLine.front())].push_back(&thread);
    }
    for (const auto& [program, namesakes] : byProgram)
        qualifyEach(namesakes);
}

}  // namespace ember
