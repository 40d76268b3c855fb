#include "core/features/source/annotation.h"

#include "core/features/source/branch_costs.h"

#include <ranges>

namespace ember {
namespace {

using Key = FunctionCosts::Key;
using FilesByPath = std::map<std::string, AnnotatedFile>;

constexpr Key noKey = UINT64_MAX;

AnnotatedFile& entryOf(FilesByPath& files, const SourceFile& file) {
    return files.try_emplace(file.path, AnnotatedFile{file}).first->second;
}

FilesByPath costLines(const FunctionCosts& costs, Annotation& annotation, Progress& progress) {
    const LocationLines lines(costs.recording(), costs.locations(), progress);
    const auto lineKey = [&](Frame frame) {
        const FileLine line = lines.at(frame);
        return line.isKnown() ? (Key{raw(line.file)} << 32U) | line.number : noKey;
    };
    FilesByPath files;
    const auto fileAt = [&](Key key) -> AnnotatedFile& {
        return entryOf(files, lines.files()[SourceFileId(key >> 32U)]);
    };
    for (auto& [key, cost] : costs.byFrame(lineKey))
        (key == noKey ? annotation.withoutLine : fileAt(key).lines[std::uint32_t(key)]) = std::move(cost);
    for (auto& [key, cost] : costs.byFrame([&](Frame frame) { return lineKey(frame) | UINT32_MAX; })) {
        if (key != noKey)
            fileAt(key).cost = std::move(cost);
    }
    return files;
}

void addLinesWithoutCost(const Assembly& assembly, FilesByPath& files) {
    for (const AssemblyRow& row : assembly.rows) {
        if (const FileLine line = row.ownLine(); line.isKnown())
            entryOf(files, assembly.files[line.file]).lines.try_emplace(line.number);
    }
}

void costInstructions(const FunctionCosts& costs, Assembly& assembly) {
    Table<LocationId, Key> rowOf(costs.locations().size(), noKey);
    for (const LocationId location : rowOf.ids()) {
        const auto row = costs.isInOwnModule(location) ? assembly.rowAt(costs.recording().locations()[location].offset)
                                                       : std::nullopt;
        rowOf[location] = row ? *row : noKey;
    }
    for (auto& [row, cost] : costs.byLocation([&](LocationId location) { return rowOf[location]; })) {
        if (row != noKey)
            assembly.rows[row].cost = std::move(cost);
    }
}

void countBranches(const Recording& recording, const Selection& selection, ModuleId module, Assembly& assembly) {
    assembly.hasBranchCounts = true;
    for (const BranchCost& branch : costByBranch(recording, selection)) {
        const Location& from = recording.locations()[branch.from];
        if (const auto row = from.module == module ? assembly.rowAt(from.offset) : std::nullopt) {
            assembly.rows[*row].taken += branch.count;
            assembly.rows[*row].mispredicted += branch.mispredicted;
        }
    }
}

}  // namespace

Annotation annotate(const Profile& profile, FunctionId function, const AnnotateOptions& options, Progress& progress) {
    const Recording& recording = profile.recording();
    if (!recording.code())
        throw noCodeError();
    const FunctionCosts costs(recording, profile.filter(), profile.tree(), function);
    const ModuleId module = recording.functions()[function].module;
    Annotation annotation{.function = function, .events = costs.events()};
    annotation.whole = costs.byFrame([](Frame) { return Key{0}; })[0];

    FilesByPath files = costLines(costs, annotation, progress);
    // A perf map has no lines, but a name in it may say where the function starts.
    if (const Function& own = recording.functions()[function];
        recording.modules()[module].isGenerated() && !own.file.empty() && own.line > 0)
        entryOf(files, {own.file, own.file}).lines.try_emplace(own.line);
    recording.code()->read(module, progress, [&](ModuleCode& code) {
        annotation.assembly = listAssembly(costs, code, options.syntax, progress);
        addLinesWithoutCost(annotation.assembly, files);
        for (AnnotatedFile& file : files | std::views::values)
            file.text = findSource(file.file, options.sources, recording.modules()[module].path, code, progress);
    });
    std::ranges::move(files | std::views::values, std::back_inserter(annotation.files));
    std::ranges::stable_sort(annotation.files, std::greater(), [](const AnnotatedFile& file) {
        return std::pair(file.cost.in(0).total, file.lines.size());
    });

    if (recording.modules()[module].isScript() && !annotation.files.empty())
        annotation.assembly.absence.clear();  // nobody misses it
    costInstructions(costs, annotation.assembly);
    if (hasBranchHistory(profile.event()))
        countBranches(recording, profile.selection(), module, annotation.assembly);
    annotation.jumps = JumpLayout(annotation.assembly.rows);
    if (!isOwnCode(recording, function, profile.ownership()))
        annotation.ownCallers = ownCallersOf(costs.stacks(), function, profile.ownership(), progress);
    return annotation;
}

Error noCodeError() {
    return Error(Tr::tr("This profile contains only function names. Source and assembly need a perf recording."));
}

}  // namespace ember
