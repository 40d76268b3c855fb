#include "core/features/compare/merged_functions.h"

#include "core/features/compare/pairing.h"

namespace ember {
namespace {

std::uint64_t gapBetween(std::uint64_t a, std::uint64_t b) {
    return std::max(a, b) - std::min(a, b);
}

}  // namespace

Identities MergedFunctions::add(const Recording& recording) {
    Table<FunctionId, std::uint64_t> offsets(recording.functions().size());
    for (const LocationId location : recording.locations().ids())
        offsets[recording.chains()[location].front()] = raw(recording.locations()[location].offset);
    std::map<std::pair<ModuleId, std::string_view>, std::vector<FunctionId>> namesakes;
    for (const FunctionId id : recording.functions().ids())
        namesakes[{recording.functions()[id].module, recording.functions()[id].fullName()}].push_back(id);

    Identities identities = identitiesOf(recording);
    for (const auto& [name, ids] : namesakes) {
        std::vector<Definition> added;
        added.reserve(ids.size());
        for (const FunctionId id : ids) {
            const Function& function = recording.functions()[id];
            added.push_back({recording.moduleOf(id).buildId, function.file, function.line, offsets[id]});
        }
        match(added, m_known[{identities[ids.front()].family, std::string(name.second)}]);
        for (std::size_t index = 0; index < ids.size(); ++index)
            identities[ids[index]].row = added[index].row;
    }
    return identities;
}

// Builds may lie in different folders, and have the function at different lines.
void MergedFunctions::match(std::vector<Definition>& added, std::vector<Definition>& known) {
    using Score = std::tuple<std::size_t, std::uint64_t, std::uint64_t>;
    const bool isUnique = added.size() == 1 && known.size() == 1;
    const IndexPairs pairs = pairBest(added.size(), known.size(), [&](std::size_t first, std::size_t second) {
        const Definition& a = added[first];
        const Definition& b = known[second];
        const bool isSameBuild = !a.buildId.empty() && a.buildId == b.buildId;
        const std::size_t shared = sharedTailOf(a.file, b.file);
        bool fits = shared > 0;
        if (a.file.empty() != b.file.empty())
            fits = isUnique || isSameBuild;
        else if (isSameBuild)
            fits = a.file == b.file && (a.line == b.line || a.line == 0 || b.line == 0);
        const Score score{shared, ~gapBetween(a.line, b.line), ~gapBetween(a.offset, b.offset)};
        return fits ? std::optional(score) : std::nullopt;
    });
    std::vector<bool> isKnown(added.size());
    for (const auto& [first, second] : pairs) {
        added[first].row = known[second].row;
        isKnown[first] = true;
    }
    for (std::size_t index = 0; index < added.size(); ++index) {
        if (!isKnown[index]) {
            added[index].row = m_rowCount++;
            known.push_back(added[index]);
        }
    }
}

}  // namespace ember
