#pragma once

#include "core/base/table.h"

#include <algorithm>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace ember {

// Native also stands for whatever is not known to be in one of the others.
enum class SourceLanguage : std::uint8_t { Native, Python, Java, JavaScript, DotNet, Go };

// Named code in a module. Inlined and out-of-line copies of one function are one row; namesakes are two.
// Texts are bytes from the input: most likely UTF-8, and never markup.
struct Function {
    std::string name;       // `ns::Grid<int>::at`; without a symbol it is in brackets: `[libfoo.so+0x1234]`
    std::string signature;  // `int& ns::Grid<int>::at(int) const`; empty where the name is all there is
    ModuleId module{};
    std::string file;                  // the defining source file; empty if unknown or not loaded
    std::uint32_t line = 0;            // at which that definition starts; 0 if unknown
    std::vector<std::string> aliases;  // other functions that identical code folding merged into this one
    std::string qualifier;             // `heavy.c`, which tells it from its namesakes; set by Recording
    SourceLanguage language{};

    const std::string& fullName() const { return signature.empty() ? name : signature; }
    std::string uniqueName() const { return qualifier.empty() ? fullName() : fullName() + " [" + qualifier + ']'; }
    bool isNamed() const { return !name.starts_with('['); }
};

// Each location's inline chain, caller first: the outer function, then those inlined there.
class FrameChains {
public:
    // For the next location, in the order of their ids.
    void add(std::span<const FunctionId> chain) {
        m_functions.insert(m_functions.end(), chain.begin(), chain.end());
        m_bounds.push_back(static_cast<std::uint32_t>(m_functions.size()));
    }

    std::span<const FunctionId> operator[](LocationId location) const {
        return {m_functions.data() + m_bounds[raw(location)], m_functions.data() + m_bounds[raw(location) + 1]};
    }
    IdRange<LocationId> ids() const { return {LocationId{}, LocationId(m_bounds.size() - 1)}; }

    // Inserts a location with one frame, shifting the later ones.
    void insert(LocationId location, FunctionId function) {
        const std::uint32_t start = m_bounds[raw(location)];
        m_functions.insert(m_functions.begin() + start, function);
        const auto inserted = m_bounds.insert(m_bounds.begin() + raw(location), start);
        std::for_each(inserted + 1, m_bounds.end(), [](std::uint32_t& bound) { ++bound; });
    }
    std::span<FunctionId> allFunctions() { return m_functions; }

    FrameChains withoutInlined() const {
        FrameChains hosts;
        for (const LocationId location : ids())
            hosts.add((*this)[location].first(1));
        return hosts;
    }

private:
    std::vector<FunctionId> m_functions;
    std::vector<std::uint32_t> m_bounds{0};
};

// The result of the search for a module's symbols.
enum class SymbolStatus : std::uint8_t {
    Found,
    Stripped,    // the file is there, with only its exported symbols or none
    Missing,     // no file was found
    Mismatched,  // only files of another build were found
    Unverified,  // no build id, and recorded on another machine, so the local file is not used
    Changed,     // no build id, and the symbols come from a file newer than the recording
    Hidden,      // kernel addresses are hidden from this user
};

class CodeSource;

// The symbolization layer of a recording, which comes from the modules' files.
struct Names {
    Table<FunctionId, Function> functions;
    FrameChains chains;  // none is empty
    Table<ModuleId, SymbolStatus> symbolStatus;
    std::shared_ptr<const CodeSource> code;  // null for an input that has only function names
};

}  // namespace ember
