#include "core/features/memory/memory_owners.h"

#include "core/features/memory/allocator_code.h"
#include "core/features/source/code_text.h"
#include "core/features/source/location_lines.h"
#include "core/table/short_names.h"

#include <QRegularExpression>

namespace ember {
namespace {

// Of the frames of a stack, the owner is the innermost with the highest claim.
enum class Claim : std::uint8_t { Unknown, Allocator, Library, Own };

Claim claimOf(const Profile& profile, FunctionId function) {
    static const QRegularExpression wrapper("^([xz]|_?Py(Mem|Object)_(Raw)?)?((m|c|re)alloc|strn?dup)$",
                                            QRegularExpression::CaseInsensitiveOption);
    const Recording& recording = profile.recording();
    if (recording.moduleOf(function).isUnknown() ||
        wrapper.match(QString::fromStdString(recording.functions()[function].name)).hasMatch())
        return Claim::Allocator;
    return isOwnCode(recording, function, profile.ownership()) ? Claim::Own : Claim::Library;
}

class OwnerSearch {
public:
    explicit OwnerSearch(const Profile& profile)
        : m_profile(profile),
          m_tree(profile.tree()),
          m_isInAllocator(nodesInAllocator(profile.recording(), m_tree)),
          m_claims(profile.recording().functions().size()) {}

    Frame frameOf(StackId stack) {
        const Recording& recording = m_profile.recording();
        const FunctionId function = functionOf(m_tree.nodeOf(stack));
        const Frame leaf{recording.stacks()[stack].key};
        for (; stack != StackId::Empty; stack = recording.stacks()[stack].parent) {
            const LocationId location = recording.stacks()[stack].key;
            for (auto depth = std::uint32_t(recording.chains()[location].size()); depth-- > 0;) {
                if (recording.chains()[location][depth] == function)
                    return {location, depth};
            }
        }
        return leaf;
    }

private:
    Claim claimAt(NodeId node) {
        if (m_isInAllocator[node])
            return Claim::Allocator;
        Claim& claim = m_claims[m_tree.function(node)];
        if (claim == Claim::Unknown)
            claim = claimOf(m_profile, m_tree.function(node));
        return claim;
    }

    FunctionId functionOf(NodeId leaf) {
        FunctionId best{};
        Claim highest = Claim::Unknown;
        for (NodeId node = leaf; node != NodeId::Root && highest != Claim::Own; node = m_tree.parent(node)) {
            if (const Claim claim = claimAt(node); claim > highest)
                std::tie(best, highest) = std::pair(m_tree.function(node), claim);
        }
        return best;
    }

    const Profile& m_profile;
    const CallTree& m_tree;
    Table<NodeId, bool> m_isInAllocator;
    Table<FunctionId, Claim> m_claims;  // filled on demand
};

}  // namespace

MemoryOwners ownersOf(const Profile& profile, std::span<const Selection* const> selections, Progress& progress) {
    const Recording& recording = profile.recording();
    Table<StackId, bool> isSelected(recording.stacks().size());
    for (const Selection* selection : selections) {
        for (const std::uint32_t row : selection->rows)
            isSelected[selection->samples->stack[row]] = true;
    }

    OwnerSearch search(profile);
    std::vector<std::pair<StackId, Frame>> frames;
    Table<LocationId, bool> isWanted(recording.locations().size());
    for (const StackId stack : isSelected.ids()) {
        if (isSelected[stack])
            isWanted[frames.emplace_back(stack, search.frameOf(stack)).second.location] = true;
    }
    progress.throwIfCancelled();

    const LocationLines lines(recording, isWanted, progress);
    MemoryOwners owners{.ofStack = Table<StackId, MemoryOwnerId>(recording.stacks().size())};
    HashMap<std::tuple<FunctionId, SourceFileId, std::uint32_t>, MemoryOwnerId> known;
    for (const auto& [stack, frame] : frames) {
        const FunctionId function = functionAt(recording, frame);
        const FileLine line = lines.at(frame).isKnown() ? lines.at(frame) : FileLine();
        const auto [entry, isNew] = known.try_emplace({function, line.file, line.number});
        if (isNew)
            entry->second = owners.all.add({function, lines.sourceLineOf(line)});
        owners.ofStack[stack] = entry->second;
    }
    return owners;
}

QString ownerLabel(const Recording& recording, const MemoryOwner& owner) {
    const QString name = nameWithin(recording.functions()[owner.function].name, remarkNameLength);
    return owner.line.number == 0 ? name : QString("%1 (%2)").arg(name, lineLabel(owner.line));
}

}  // namespace ember
