#include "core/features/compare/function_matching.h"

#include "core/features/compare/name_parts.h"
#include "core/features/compare/pairing.h"

#include <ranges>

namespace ember {
namespace {

// A function of one of the two recordings.
struct Member {
    Identity* identity = nullptr;
    std::string_view buildId;
    NameParts parts;            // its path is the source file, unless the name holds one
    std::uint32_t ordinal = 0;  // among the namesakes in its module that neither file nor line tells apart
    std::uint64_t samples = 0;
    bool hasPartner = false;

    const Function& function() const { return identity->function; }
};

using Members = std::vector<Member*>;
using BothSides = std::array<Members, 2>;  // before and after

// Counts the samples, of all events, that have each function anywhere on the stack.
Table<FunctionId, std::uint64_t> samplesByFunction(const Recording& recording) {
    Table<StackId, std::uint64_t> ofStack(recording.stacks().size());
    for (const Event& event : recording.events()) {
        for (std::size_t row = 0; row < event.samples.size(); ++row)
            ofStack[event.samples.stack[row]] += event.samples.countAt(row);
    }
    Table<FunctionId, std::uint64_t> ofFunction(recording.functions().size());
    for (std::size_t row = ofStack.size(); row-- > 1;) {
        const auto [caller, location] = recording.stacks()[StackId(row)];
        ofStack[caller] += ofStack[StackId(row)];
        for (const FunctionId function : recording.chains()[location])
            ofFunction[function] += ofStack[StackId(row)];
    }
    return ofFunction;
}

std::vector<Member> membersOf(Identities& identities, const Recording& recording) {
    const Table<FunctionId, std::uint64_t> samples = samplesByFunction(recording);
    HashMap<std::tuple<ModuleId, std::string_view, std::string_view, std::uint32_t>, std::uint32_t> namesakes;
    std::vector<Member> members;
    members.reserve(identities.size());
    for (const FunctionId id : identities.ids()) {
        const Function& recorded = recording.functions()[id];
        NameParts parts = partsOfName(identities[id].function.fullName());
        if (parts.path.empty())
            parts.path = recorded.file;
        const std::uint32_t ordinal = namesakes[{recorded.module, recorded.fullName(), recorded.file, recorded.line}]++;
        members.push_back({&identities[id], recording.moduleOf(id).buildId, std::move(parts), ordinal, samples[id]});
    }
    return members;
}

template <class KeyOf>
auto groupedBy(const Members& members, KeyOf keyOf) {
    std::map<decltype(keyOf(*members.front())), Members> groups;
    for (Member* member : members)
        groups[keyOf(*member)].push_back(member);
    return groups;
}

bool allOf(const BothSides& sides, auto predicate) {
    return std::ranges::all_of(sides | std::views::join, [&](const Member* member) { return predicate(*member); });
}

// Within one build nothing moves, so any difference means another function.
bool isOneBuild(const BothSides& sides) {
    const std::string_view build = sides[0].empty() ? "" : sides[0].front()->buildId;
    return !build.empty() && allOf(sides, [&](const Member& member) { return member.buildId == build; });
}

// Lines count only within one module: across two builds, the same function may have moved.
bool differInLines(const Members& members) {
    HashMap<ModuleId, std::uint32_t> lines;
    return std::ranges::any_of(members, [&](const Member* member) {
        const Function& function = member->function();
        return lines.try_emplace(function.module, function.line).first->second != function.line;
    });
}

// A row is named after its first member, so drop the parts of the name in which the members differ.
void generalize(const Members& members) {
    const auto differ = [&](std::string Function::* text) {
        const auto textOf = [&](const Member* member) -> const std::string& { return member->function().*text; };
        return std::ranges::adjacent_find(members, std::not_equal_to(), textOf) != members.end();
    };
    const bool hasManyNames = differ(&Function::name);
    if (!hasManyNames && !differ(&Function::signature))
        return;
    for (const Member* member : members) {
        Function& function = member->identity->function;
        function.signature.clear();
        if (hasManyNames)
            function.name = withoutTier(function.name);
    }
}

// The C library has several names for a function, and each tool prefers another.
std::string withoutAliasPrefix(std::string_view name) {
    for (const std::string_view prefix : {"__GI_", "__libc_", "___", "__"})
        name.remove_prefix(name.starts_with(prefix) ? prefix.size() : 0);
    return std::string(name);
}

// Splits each group of functions with one stem: by file, then by position in the file, then by full name.
class FunctionMatcher {
public:
    void matchByFile(const BothSides& sides) {
        if (sides[0].size() == 1 && sides[1].size() == 1 && !isOneBuild(sides)) {
            addRow(sides);
            return;
        }
        std::array<std::vector<std::string_view>, 2> paths;
        std::array<std::vector<Members>, 2> files;
        for (const std::size_t side : {0, 1}) {
            auto groups =
                groupedBy(sides.at(side), [](const Member& member) { return std::string_view(member.parts.path); });
            // A clone, or a copy without debug information, may have no source file.
            if (groups.size() == 2 && groups.begin()->first.empty())
                groups = {{groups.rbegin()->first, sides.at(side)}};
            for (auto& [path, members] : groups) {
                paths.at(side).push_back(path);
                files.at(side).push_back(std::move(members));
            }
        }
        if (std::ranges::any_of(paths, [](const auto& own) { return own.size() == 1 && own.front().empty(); })) {
            matchByPosition(sides);
            return;
        }
        forEachPair(files, pairFiles(paths, isOneBuild(sides)),
                    [this](const BothSides& file) { matchByPosition(file); });
    }

    // A function's parameters may have changed, or it may have moved to another module.
    static void matchTheRest(std::array<std::vector<Member>, 2>& members) {
        HashMap<std::string, BothSides> byName;
        for (const std::size_t side : {0, 1}) {
            for (Member& member : members.at(side)) {
                if (!member.hasPartner)
                    byName[withoutAliasPrefix(partsOfName(member.function().name).stem)].at(side).push_back(&member);
            }
        }
        const auto rowOf = [](const Member* member) { return member->identity->row; };
        const auto isOneRow = [&](const Members& own) {
            return !own.empty() && std::ranges::adjacent_find(own, std::not_equal_to(), rowOf) == own.end();
        };
        for (const auto& [name, sides] : byName) {
            if (!std::ranges::all_of(sides, isOneRow) || isOneBuild(sides))
                continue;
            for (const Member* member : sides[0])
                member->identity->row = rowOf(sides[1].front());
        }
    }

private:
    // Also visits each unpaired group, with the other side empty.
    static void forEachPair(std::array<std::vector<Members>, 2>& groups, const IndexPairs& pairs, auto visit) {
        for (const auto& [before, after] : pairs)
            visit({std::exchange(groups[0][before], {}), std::exchange(groups[1][after], {})});
        for (const std::size_t side : {0, 1}) {
            for (Members& members : groups.at(side)) {
                BothSides alone;
                alone.at(side) = std::move(members);
                visit(alone);
            }
        }
    }

    // If one file is left over on each side, the function has moved.
    static IndexPairs pairFiles(const std::array<std::vector<std::string_view>, 2>& paths, bool isSameBuild) {
        const auto pairWithAtLeast = [&](std::size_t least) {
            return pairBest(paths[0].size(), paths[1].size(), [&](std::size_t before, std::size_t after) {
                const std::size_t shared = sharedTailOf(paths[0][before], paths[1][after]);
                return shared >= least ? std::optional(shared) : std::nullopt;
            });
        };
        const IndexPairs pairs = pairWithAtLeast(isSameBuild ? SIZE_MAX : 1);
        const bool leavesOneEach = paths[0].size() == pairs.size() + 1 && paths[1].size() == pairs.size() + 1;
        return leavesOneEach && !isSameBuild ? pairWithAtLeast(0) : pairs;
    }

    void matchByPosition(const BothSides& sides) {
        // If one side merges these namesakes, as other tools' output does, the other side must too.
        const bool usesOrdinals = std::ranges::all_of(sides, [](const Members& members) {
            return std::ranges::any_of(members, [](const Member* member) { return member->ordinal > 0; });
        });
        const bool isExact = isOneBuild(sides) && !usesOrdinals;
        const bool usesLines = allOf(sides, [](const Member& member) { return member.function().line > 0; }) &&
                               (isExact || std::ranges::any_of(sides, differInLines));
        const auto placeOf = [&](const Member& member) {
            std::vector<std::uint64_t> numbers = member.parts.numbers;
            numbers.insert(numbers.end(), {usesLines ? member.function().line : 0, usesOrdinals ? member.ordinal : 0});
            return numbers;
        };
        std::array<std::vector<NumberedItem>, 2> items;
        std::array<std::vector<Members>, 2> positions;
        for (const std::size_t side : {0, 1}) {
            for (auto& [numbers, members] : groupedBy(sides.at(side), placeOf)) {
                items.at(side).push_back({numbers});
                for (const Member* member : members)
                    items.at(side).back().samples += member->samples;
                positions.at(side).push_back(std::move(members));
            }
        }
        forEachPair(positions, (isExact ? pairEqual : pairInOrder)(items[0], items[1]),
                    [this](const BothSides& position) { matchByName(position); });
    }

    // The instances of a generic function share a source position. Those whose hashes changed are merged.
    void matchByName(const BothSides& sides) {
        if (sides[0].size() <= 1 && sides[1].size() <= 1 && !isOneBuild(sides)) {
            addRow(sides);
            return;
        }
        std::map<std::string, BothSides> byName;
        for (const std::size_t side : {0, 1}) {
            for (Member* member : sides.at(side))
                byName[withoutTier(member->function().fullName())].at(side).push_back(member);
        }
        const auto isOneSided = [](const BothSides& named) { return named[0].empty() || named[1].empty(); };
        BothSides rest;
        for (const BothSides& named : byName | std::views::values | std::views::filter(isOneSided)) {
            for (const std::size_t side : {0, 1})
                std::ranges::copy(named.at(side), std::back_inserter(rest.at(side)));
        }
        const bool joinsRest = !isOneSided(rest) && !isOneBuild(sides);
        for (const BothSides& named : byName | std::views::values) {
            if (!joinsRest || !isOneSided(named))
                addRow(named);
        }
        if (joinsRest)
            addRow(rest);
    }

    void addRow(const BothSides& sides) {
        for (const Members& members : sides) {
            generalize(members);
            for (Member* member : members) {
                member->identity->row = m_rowCount;
                member->hasPartner = !sides[0].empty() && !sides[1].empty();
            }
        }
        ++m_rowCount;
    }

    std::uint32_t m_rowCount = 0;
};

}  // namespace

void matchFunctions(Identities& before, const Recording& beforeRecording, Identities& after,
                    const Recording& afterRecording) {
    std::array members{membersOf(before, beforeRecording), membersOf(after, afterRecording)};
    HashMap<std::pair<std::string_view, std::string_view>, BothSides> byStem;
    for (const std::size_t side : {0, 1}) {
        for (Member& member : members.at(side))
            byStem[{member.identity->family, member.parts.stem}].at(side).push_back(&member);
    }
    FunctionMatcher matcher;
    for (const auto& [stem, sides] : byStem)
        matcher.matchByFile(sides);
    FunctionMatcher::matchTheRest(members);
}

}  // namespace ember
