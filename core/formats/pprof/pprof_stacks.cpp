#include "core/formats/pprof/pprof_stacks.h"

namespace ember {
namespace {

namespace pprof = protobuf::pprof;

Table<LocationId, bool> locationsIn(const Recording& recording, const Selection& selection) {
    Table<LocationId, bool> isUsed(recording.locations().size());
    Table<StackId, bool> isSeen(recording.stacks().size());
    for (const std::uint32_t row : selection.rows) {
        for (StackId stack = selection.samples->stack[row]; stack != StackId::Empty && !isSeen[stack];
             stack = recording.stacks()[stack].parent) {
            isSeen[stack] = true;
            isUsed[recording.stacks()[stack].key] = true;
        }
    }
    return isUsed;
}

// For each program, the weight of the stacks that run in it. Libraries have none.
Table<ModuleId, Weight> weightsOfPrograms(const Recording& recording, const Selection& selection) {
    Table<ModuleId, bool> isProgram;
    for (const Module& module : recording.modules())
        isProgram.add(module.isProgram());
    Table<StackId, std::optional<ModuleId>> programs(recording.stacks().size());
    for (const StackId stack : IdRange<StackId>{StackId{1}, StackId(programs.size())}) {
        const auto [caller, location] = recording.stacks()[stack];
        const ModuleId module = recording.locations()[location].module;
        programs[stack] = isProgram[module] ? module : programs[caller];
    }
    Table<ModuleId, Weight> weights(isProgram.size());
    for (const std::uint32_t row : selection.rows) {
        if (const std::optional<ModuleId> program = programs[selection.samples->stack[row]])
            weights[*program] += selection.samples->weight[row];
    }
    return weights;
}

}  // namespace

PprofStacks::PprofStacks(const Recording& recording, const CallTree& tree, const Selection& selection,
                         pprof::Profile& profile, Intern text, Progress& progress)
    : m_recording(&recording),
      m_tree(&tree),
      m_profile(&profile),
      m_text(std::move(text)),
      m_isUsed(locationsIn(recording, selection)),
      m_lines(recording, m_isUsed, progress),
      m_idOfStack(recording.stacks().size()),
      m_unfilteredIds(recording.locations().size()),
      m_parts(recording.functions().size()) {
    addMappings(selection);
}

// pprof takes the first mapping for the main program, and would merge a mapping without a path into its neighbour.
void PprofStacks::addMappings(const Selection& selection) {
    Table<ModuleId, bool> isListed(m_recording->modules().size());
    std::vector<ModuleId> modules;
    for (const LocationId location : m_isUsed.ids()) {
        const ModuleId id = m_recording->locations()[location].module;
        if (m_isUsed[location] && !isListed[id] && !m_recording->modules()[id].path.empty()) {
            isListed[id] = true;
            modules.push_back(id);
        }
    }
    const Table<ModuleId, Weight> weights = weightsOfPrograms(*m_recording, selection);
    std::ranges::stable_sort(modules, std::greater(), [&](ModuleId id) { return weights[id]; });
    for (const ModuleId id : modules) {
        const Module& module = m_recording->modules()[id];
        m_profile->mappings.push_back(
            {raw(id) + 1ULL, m_text(module.path), m_text(module.buildId), true, true, true, true});
    }
}

// A filter only removes frames, so the tree's path is matched against the stack's frames, from the leaf up.
PprofStacks::Id PprofStacks::add(StackId stack) {
    if (m_idOfStack[stack] != Id::Empty)
        return m_idOfStack[stack];
    std::vector<PprofLocationId> frameIds;
    std::vector<Frame> frames;
    NodeId node = m_tree->nodeOf(stack);
    for (StackId rest = stack; rest != StackId::Empty; rest = m_recording->stacks()[rest].parent) {
        const LocationId location = m_recording->stacks()[rest].key;
        const std::span<const FunctionId> chain = m_recording->chains()[location];
        frames.clear();
        for (auto depth = static_cast<std::uint32_t>(chain.size()); depth-- > 0 && node != NodeId::Root;) {
            if (chain[depth] == m_tree->function(node)) {
                frames.push_back({location, depth});
                node = m_tree->parent(node);
            }
        }
        if (frames.size() == chain.size() && m_unfilteredIds[location] == PprofLocationId::None)
            m_unfilteredIds[location] = locationIdOf(frames);
        if (!frames.empty())
            frameIds.push_back(frames.size() == chain.size() ? m_unfilteredIds[location] : locationIdOf(frames));
    }
    Id id = Id::Empty;
    for (const PprofLocationId frameId : frameIds | std::views::reverse)
        id = m_stacks.child(id, frameId);
    return m_idOfStack[stack] = id;
}

std::vector<std::uint64_t> PprofStacks::locationsOf(Id stack) const {
    std::vector<std::uint64_t> locations;
    for (; stack != Id::Empty; stack = m_stacks.rows()[stack].parent)
        locations.push_back(raw(m_stacks.rows()[stack].key));
    return locations;
}

PprofStacks::PprofLocationId PprofStacks::locationIdOf(std::span<const Frame> frames) {
    const ModuleId module = m_recording->locations()[frames.front().location].module;
    pprof::Location location{.id = m_locationIds.size() + 1,
                             .mapping = m_recording->modules()[module].path.empty() ? 0 : raw(module) + 1ULL};
    std::vector<std::pair<std::uint64_t, std::uint64_t>> key;
    for (const Frame frame : frames) {
        const pprof::Line& line = location.lines.emplace_back(lineOf(frame));
        key.emplace_back(line.function, line.number);
    }
    const auto [known, isNew] = m_locationIds.try_emplace(std::move(key), PprofLocationId(location.id));
    if (isNew)
        m_profile->locations.push_back(std::move(location));
    return known->second;
}

pprof::Line PprofStacks::lineOf(Frame frame) {
    const FunctionId id = m_recording->chains()[frame.location][frame.depth];
    const Function& function = m_recording->functions()[id];
    std::vector<pprof::Function>& rows = m_profile->functions;
    std::vector<std::size_t>& parts = m_parts[id];
    // Namesakes that have only a number to tell them apart keep it.
    const auto addPart = [&](pprof::Text file) {
        rows.push_back({raw(id) + 1ULL + (parts.size() * pprof::partStride), m_text(function.name),
                        m_text(function.qualifier.starts_with('#') ? function.uniqueName() : function.signature), file,
                        parts.empty() ? function.line : 0});
        parts.push_back(rows.size() - 1);
    };
    if (parts.empty())
        addPart(m_text(function.file));
    const FileLine line = m_lines.at(frame);
    if (!line.isKnown())
        return {rows[parts.front()].id};

    const pprof::Text file = m_text(m_lines.files()[line.file].path);
    if (rows[parts.front()].file == 0)
        rows[parts.front()].file = file;
    const auto part = std::ranges::find(parts, file, [&](std::size_t row) { return rows[row].file; });
    if (part != parts.end())
        return {rows[*part].id, line.number};
    addPart(file);
    return {rows.back().id, line.number};
}

}  // namespace ember
