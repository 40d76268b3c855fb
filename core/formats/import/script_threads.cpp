#include "core/formats/import/script_threads.h"

#include "core/base/hash_map.h"
#include "core/runtimes/runtime.h"

#include <algorithm>
#include <set>

namespace ember {
namespace {

// What the samples of a thread show while it has one name.
struct NameEvidence {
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

void noteFrame(NameEvidence& evidence, const Function& function, const Module& module) {
    const std::string& name = function.name;
    // A later sample inside `execve` belongs to the next program's start.
    evidence.startsProgram |= isOneOf(name, {"_dl_start", "_dl_sysdep_start", "dl_main"}) ||
                              (!evidence.hasSamples && isOneOf(name, {"bprm_execve", "load_elf_binary"}));
    evidence.isSecondaryThread |= name == "start_thread";
    if (module.isProgram())
        evidence.programs.insert(function.module);
    else if (module.isGenerated() || (module.isBinary() && !isRuntimeLibrary(module)))
        evidence.libraries.insert(function.module);
}

// Only for rows that continue another, or are continued.
HashMap<ThreadId, NameEvidence> gatherNameEvidence(const Measurements& measurements, const Names& names) {
    HashMap<ThreadId, NameEvidence> all;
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
            auto& [thread, evidence] = *found;
            for (StackId stack = samples.stack[row];
                 stack != StackId::Empty && seen.try_emplace({thread, stack}).second;
                 stack = measurements.stacks[stack].parent) {
                const Function& function = names.functions[names.chains[measurements.stacks[stack].key].front()];
                noteFrame(evidence, function, measurements.modules[function.module]);
            }
            const Nanoseconds time = samples.timeAt(row);
            evidence.sampled = {std::min(evidence.sampled.first, time), std::max(evidence.sampled.last, time)};
            evidence.lacksTimes |= samples.time.empty();
            evidence.hasSamples = true;
        }
    }
    return all;
}

// Without evidence either way, the rows stay apart, so that no sample gets a name that it did not have.
bool isSameProgram(const NameEvidence& before, const NameEvidence& after) {
    const auto share = [](const std::set<ModuleId>& some, const std::set<ModuleId>& others) {
        return std::ranges::any_of(some, [&](ModuleId module) { return others.contains(module); });
    };
    if (after.startsProgram)
        return false;
    if (!before.programs.empty() && !after.programs.empty())
        return share(before.programs, after.programs);
    return after.isSecondaryThread || share(before.libraries, after.libraries);
}

void inherit(NameEvidence& after, NameEvidence& before) {
    after.programs.merge(before.programs);
    after.libraries.merge(before.libraries);
}

}  // namespace

void joinRenamedThreads(Measurements& measurements, const Names& names) {
    HashMap<ThreadId, NameEvidence> evidence = gatherNameEvidence(measurements, names);
    if (evidence.empty())
        return;
    Table<ThreadId, Thread> rows;
    Table<ThreadId, ThreadId> rowOf;
    HashMap<Pid, std::uint32_t> programs;
    for (const ThreadId id : measurements.threads.ids()) {
        Thread& thread = measurements.threads[id];
        if (thread.previous) {
            NameEvidence& before = evidence.at(*thread.previous);
            NameEvidence& after = evidence.at(id);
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
