#include "core/formats/import/script_threads.h"

#include "core/base/hash_map.h"
#include "core/runtimes/runtime.h"

#include <algorithm>
#include <set>

namespace ember {
namespace {

// What the samples of a thread show while it has one name.
struct NameClues {
    TimeSpan sampled{latestTime, 0};
    bool lacksTimes = false;
    bool hasSamples = false;
    bool startsProgram = false;
    bool isSecondaryThread = false;  // `exec` always leaves a main thread
    std::set<ModuleId> programs;
    std::set<ModuleId> libraries;  // except those that every program has
};

bool isOneOf(std::string_view name, std::initializer_list<std::string_view> names) {
    return std::ranges::find(names, name) != names.end();
}

void noteFrame(NameClues& clues, const Function& function, const Module& module) {
    const std::string& name = function.name;
    // A later sample inside `execve` belongs to the next program's start.
    clues.startsProgram |= isOneOf(name, {"_dl_start", "_dl_sysdep_start", "dl_main"}) ||
                           (!clues.hasSamples && isOneOf(name, {"bprm_execve", "load_elf_binary"}));
    clues.isSecondaryThread |= name == "start_thread";
    if (module.isProgram())
        clues.programs.insert(function.module);
    else if (module.isGenerated() || (module.isBinary() && !isRuntimeLibrary(module)))
        clues.libraries.insert(function.module);
}

// Only for rows that continue another, or are continued.
HashMap<ThreadId, NameClues> gatherNameClues(const Measurements& measurements, const Names& names) {
    HashMap<ThreadId, NameClues> all;
    for (const ThreadId thread : measurements.threads.ids()) {
        if (const std::optional<ThreadId> previous = measurements.threads[thread].previous) {
            all.try_emplace(*previous);
            all.try_emplace(thread);
        }
    }
    HashMap<std::pair<ThreadId, StackId>, bool> seen;
    for (const Event& event : measurements.events) {
        const SampleTable& samples = event.samples;
        for (std::size_t row = 0; row < samples.size(); ++row) {
            const auto found = all.find(samples.thread[row]);
            if (found == all.end())
                continue;
            auto& [thread, clues] = *found;
            for (StackId stack = samples.stack[row];
                 stack != StackId::Empty && seen.try_emplace({thread, stack}).second;
                 stack = measurements.stacks[stack].parent) {
                const Function& function = names.functions[names.chains[measurements.stacks[stack].key].front()];
                noteFrame(clues, function, measurements.modules[function.module]);
            }
            const Nanoseconds time = samples.timeAt(row);
            clues.sampled = {std::min(clues.sampled.first, time), std::max(clues.sampled.last, time)};
            clues.lacksTimes |= samples.time.empty();
            clues.hasSamples = true;
        }
    }
    return all;
}

// Without evidence either way, the rows stay apart, so that no sample gets a name that it did not have.
bool isSameProgram(const NameClues& before, const NameClues& after) {
    const auto share = [](const std::set<ModuleId>& some, const std::set<ModuleId>& others) {
        return std::ranges::any_of(some, [&](ModuleId module) { return others.contains(module); });
    };
    if (after.startsProgram)
        return false;
    if (!before.programs.empty() && !after.programs.empty())
        return share(before.programs, after.programs);
    return after.isSecondaryThread || share(before.libraries, after.libraries);
}

void inherit(NameClues& after, NameClues& before) {
    after.programs.merge(before.programs);
    after.libraries.merge(before.libraries);
}

}  // namespace

void joinRenamedThreads(Measurements& measurements, const Names& names) {
    HashMap<ThreadId, NameClues> clues = gatherNameClues(measurements, names);
    if (clues.empty())
        return;
    Table<ThreadId, Thread> rows;
    Table<ThreadId, ThreadId> rowOf;
    HashMap<Pid, std::uint32_t> programs;
    for (const ThreadId id : measurements.threads.ids()) {
        Thread& thread = measurements.threads[id];
        if (thread.previous) {
            NameClues& before = clues.at(*thread.previous);
            NameClues& after = clues.at(id);
            thread.previous = rowOf[*thread.previous];
            Thread& earlier = rows[*thread.previous];
            if (thread.tid == thread.pid && !isSameProgram(before, after))
                ++programs[thread.pid];
            else
                inherit(after, before);
            if (earlier.program == programs[thread.pid] && !before.lacksTimes && !after.lacksTimes &&
                before.sampled.last < after.sampled.first) {
                earlier.earlierNames.push_back({after.sampled.first, std::exchange(earlier.name, thread.name)});
                rowOf.add(*thread.previous);
                continue;
            }
        }
        thread.program = programs[thread.pid];
        rowOf.add(rows.add(std::move(thread)));
    }
    measurements.threads = std::move(rows);
    for (Event& event : measurements.events) {
        for (ThreadId& thread : event.samples.thread)
            thread = rowOf[thread];
    }
}

}  // namespace ember
