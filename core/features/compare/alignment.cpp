#include "core/features/compare/alignment.h"

#include "core/features/compare/event_matching.h"
#include "core/features/compare/function_matching.h"
#include "core/model/clone_names.h"

#include <set>

namespace ember {
namespace {

using Renames = std::map<std::string, std::string>;

// `perf script` text also has symbol versions.
void removeSuffixes(std::string& name) {
    std::string_view stem =
        std::string_view(name).substr(0, std::min({name.find(" [clone ."), name.find("@@"), name.find("@GLIBC")}));
    removeCloneSuffixes(stem);
    name.resize(stem.size());
}

// Addresses mean nothing across builds, so there a module's code without symbols counts as one function.
Identities plainIdentitiesOf(const Recording& recording, const Recording& other) {
    std::set<std::string_view> sharedBuilds;
    for (const Module& module : other.modules())
        sharedBuilds.insert(module.buildId);
    Identities identities = identitiesOf(recording);
    for (Identity& identity : identities) {
        Function& function = identity.function;
        const Module& module = recording.modules()[function.module];
        const bool isSameBuild = !module.buildId.empty() && sharedBuilds.contains(module.buildId);
        if (function.isNamed()) {
            removeSuffixes(function.name);
            removeSuffixes(function.signature);
        } else if (module.hasCode() && !isSameBuild) {
            function.name = module.isGenerated() ? "[generated code]" : '[' + std::string(module.name()) + ']';
        }
    }
    return identities;
}

std::set<std::string> familiesIn(const Identities& identities) {
    std::set<std::string> families;
    for (const Identity& identity : identities)
        families.insert(identity.family);
    return families;
}

// Detects renamed modules: of those that only one side has, it pairs the ones that share most functions.
Renames findRenamedModules(const Identities& before, const Identities& after) {
    std::set<std::string> taken;
    std::ranges::set_intersection(familiesIn(before), familiesIn(after), std::inserter(taken, taken.end()));
    HashMap<std::string_view, std::string_view> familyOf;
    for (const auto& [family, function, row] : after) {
        if (!taken.contains(family))
            familyOf.try_emplace(function.name, family);
    }
    std::map<std::pair<std::string, std::string>, int> shared;
    for (const auto& [family, function, row] : before) {
        if (const auto other = familyOf.find(function.name); other != familyOf.end() && !taken.contains(family))
            ++shared[{family, std::string(other->second)}];
    }
    std::vector<std::pair<std::pair<std::string, std::string>, int>> ranked(shared.begin(), shared.end());
    std::ranges::stable_sort(ranked, std::greater(), [](const auto& entry) { return entry.second; });
    Renames renames;
    for (const auto& [pair, count] : ranked) {
        if (!renames.contains(pair.first) && taken.insert(pair.second).second)
            renames.insert(pair);
    }
    return renames;
}

// Returns the new names of the renamed modules' files.
Renames followRenamedModules(Identities& before, const Recording& beforeRecording, const Identities& after,
                             const Recording& afterRecording) {
    const Renames families = findRenamedModules(before, after);
    std::map<std::string_view, std::string_view> fileOf;
    for (const auto& [family, function, row] : after)
        fileOf.try_emplace(family, afterRecording.modules()[function.module].name());
    Renames files;
    for (auto& [family, function, row] : before) {
        const auto renamed = families.find(family);
        if (renamed == families.end())
            continue;
        const std::string file(beforeRecording.modules()[function.module].name());
        family = renamed->second;
        files[file] = fileOf[family];
        if (function.name == '[' + file + ']')
            function.name = '[' + files[file] + ']';
    }
    return files;
}

// Threads of one name are paired in the order of their first appearance. The others get ids that no filter names.
void followThreads(Table<ThreadId, Thread>& before, const Table<ThreadId, Thread>& after, const Renames& programs) {
    constexpr std::size_t longestName = 15;
    constexpr Pid nobody = -2;
    Renames names;
    for (const auto& [from, to] : programs)
        names[from.substr(0, longestName)] = to.substr(0, longestName);
    const auto rename = [&](std::string& name) {
        if (const auto renamed = names.find(name); renamed != names.end())
            name = renamed->second;
    };
    std::multimap<std::string_view, const Thread*> unpaired;
    for (const Thread& thread : after)
        unpaired.emplace(thread.name, &thread);

    HashMap<Pid, Pid> pids;
    for (Thread& thread : before) {
        rename(thread.name);
        for (EarlierName& earlier : thread.earlierNames)
            rename(earlier.name);
        thread.tid = nobody;
        if (const auto other = unpaired.lower_bound(thread.name);
            other != unpaired.end() && other->first == thread.name) {
            pids.try_emplace(thread.pid, other->second->pid);
            thread.tid = other->second->tid;
            unpaired.erase(other);
        }
    }
    for (Thread& thread : before)
        thread.pid = pids.contains(thread.pid) ? pids[thread.pid] : nobody;
}

}  // namespace

AlignedPair alignRecordings(const Recording& before, const Recording& after) {
    Identities earlier = plainIdentitiesOf(before, after);
    Identities later = plainIdentitiesOf(after, before);
    const Renames programs = followRenamedModules(earlier, before, later, after);
    matchFunctions(earlier, before, later, after);

    NameUnion names;
    Measurements ofAfter = after.measurements();
    Measurements ofBefore = before.measurements();
    names.add(after, later).applyTo(ofAfter);  // first, so that the later run's names and modules are shown
    names.add(before, earlier).applyTo(ofBefore);
    followThreads(ofBefore.threads, ofAfter.threads, programs);
    for (Event& a : ofAfter.events) {
        for (Event& b : ofBefore.events) {
            if (a.decimals != b.decimals && eventKeyOf(a) == eventKeyOf(b)) {
                rescale(a, b.decimals);
                rescale(b, a.decimals);
            }
        }
    }
    return {names.recordingOf(std::move(ofBefore)), names.recordingOf(std::move(ofAfter))};
}

}  // namespace ember
