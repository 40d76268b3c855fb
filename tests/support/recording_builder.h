#pragma once

#include "core/model/recording.h"

#include <map>
#include <string_view>

namespace ember {

// Makes a Recording from stacks typed as text, root first:
//
//     RecordingBuilder().sample("main;parse>next_token;memcmp@libc.so.6", 30).sample("main;draw", 5).build()
//
// `a>b` is b inlined into a. `@` names a module (by default `prog`; `kernel` is the kernel).
// Samples go to the latest event and thread, a millisecond apart, on three CPUs in turn.
class RecordingBuilder {
public:
    RecordingBuilder& event(std::string name, Unit unit = Unit::Occurrences, StackKind stackKind = StackKind::Dwarf);
    RecordingBuilder& thread(Pid pid, Pid tid, std::string name);
    RecordingBuilder& sample(std::string_view stack, Weight weight = 1);
    // Samples that read all events at once, as those of a group do. An event that weighs 0 gets no row.
    RecordingBuilder& groupSamples(int count, std::string_view stack, const std::vector<Weight>& weights);
    Recording build();

private:
    void addRow(SampleTable& samples, std::string_view stack, Weight weight);
    ModuleId moduleNamed(const std::string& name);
    LocationId locationOf(const std::string& frame);

    Measurements m_measurements;
    Names m_names;
    PrefixTreeBuilder<StackId, LocationId> m_stacks;
    std::map<std::string, LocationId> m_locations;
    std::map<std::pair<ModuleId, std::string>, FunctionId> m_functions;
    ThreadId m_thread{};
    Nanoseconds m_time = 0;
};

// Two events, several processes and modules, with recursion and inlining. The same seed gives the same recording.
Recording randomRecording(unsigned seed, int samplesPerEvent = 300);

// The frames of a stack, root first, found the slow and obvious way.
std::vector<FunctionId> framesOf(const Recording& recording, StackId stack);

// The one function of that name.
FunctionId functionNamed(const Recording& recording, std::string_view name);

}  // namespace ember
