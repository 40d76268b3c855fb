#pragma once

#include "core/base/hash_map.h"
#include "core/model/code.h"
#include "core/model/module.h"

#include <boost/container/small_vector.hpp>

namespace ember {

// Until symbolization, a gap is keyed like code: by an offset in the Unknown module, which is its FrameKind. Any larger
// offset there is the unmapped address of a branch.
inline Location gapKeyedBy(ModuleId unknown, ModuleOffset key) {
    const bool isKind = raw(key) < raw(FrameKind::Code);
    return {unknown, isKind ? ModuleOffset{} : key, isKind ? FrameKind(raw(key)) : FrameKind::UnmappedAddress};
}

// What to read from debug information, beyond the names that symbols give.
struct DebugDetail {
    bool inlineFrames = true;
    bool sourceFiles = true;
    bool lines = false;
};

// The functions at one offset, caller first. Most offsets have no inlined frame, and then nothing is allocated.
using FunctionChain = boost::container::small_vector<FunctionId, 2>;

// The symbolized frames at some offsets of one module. Its function and file ids are local to it, and stay valid when
// it is asked about further offsets.
class ModuleNames {
public:
    explicit ModuleNames(const Module& module, std::span<const ModuleOffset> hitOffsets = {});

    // Replaces the offsets, and forgets their chains.
    void ask(std::span<const ModuleOffset> hitOffsets);
    // Undoes the chains and functions that were added since `ask`.
    void discard();

    // These intern a function by its name.
    FunctionId fromText(std::string_view name);
    // Namesakes are told apart by their scope: any text that differs between them.
    FunctionId fromFunction(const Function& function, std::string_view scope = {});
    FunctionId unnamed(ModuleOffset offset);
    SourceFileId fromPath(const Path& path);

    // Gives each offset that has no frame yet the function that `functionAt` returns for it, if any.
    void symbolizeEach(const auto& functionAt) {
        for (std::size_t index = 0; index < offsets.size(); ++index) {
            if (!chains[index].empty())
                continue;
            if (const std::optional<FunctionId> function = functionAt(offsets[index]))
                chains[index].push_back(*function);
        }
    }

    CodeFrames takeFrames() &&;

    std::span<const ModuleOffset> offsets;  // ascending, where a perf map is to name them
    std::vector<FunctionChain> chains;      // for each offset
    Table<FunctionId, Function> functions;
    SymbolStatus status = SymbolStatus::Found;
    std::string foundBuildId;                 // of the file that the symbols came from
    std::vector<ModuleOffset> reusedOffsets;  // those with several names in a perf map, in this call or earlier

    // Only with DebugDetail::lines. For each offset, the lines of as many of its frames as have one.
    std::vector<std::vector<FileLine>> lines;
    Table<SourceFileId, SourceFile> files = Table<SourceFileId, SourceFile>(1);

private:
    std::string m_label;
    HashMap<std::string, FunctionId> m_byName;  // by scope and signature, and by name for the first of its overloads
    HashMap<std::string, SourceFileId> m_byPath;
    FunctionId m_firstNew{};  // since `ask`
};

}  // namespace ember
