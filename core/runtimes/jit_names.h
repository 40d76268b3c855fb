// Turns the names in perf maps and jitdump files into functions.
#pragma once

#include "core/model/names.h"

namespace ember {

// The caller comes first: `outer->inner`, as perf-map-agent writes it, stands for an inlined call. A name of no known
// runtime stays as it is, with the language Native.
std::vector<Function> functionsOfJitName(std::string_view name);

// That of the first piece of code whose `name` is a known runtime's.
SourceLanguage languageOfJitCode(const auto& pieces) {
    for (const auto& piece : pieces) {
        if (const SourceLanguage language = functionsOfJitName(piece.name).front().language;
            language != SourceLanguage::Native)
            return language;
    }
    return SourceLanguage::Native;
}

// Equal for the copies of one function, in all tiers and processes.
std::string jitIdentityOf(const Function& function);

// V8 gives the path of a module as a `file:` URL.
std::string pathOfScript(const std::string& name);

}  // namespace ember
