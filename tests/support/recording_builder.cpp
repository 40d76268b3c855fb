#include "tests/support/recording_builder.h"

#include <QStringList>

#include <random>

namespace ember {

RecordingBuilder& RecordingBuilder::event(std::string name, Unit unit, StackKind stackKind) {
    m_measurements.events.add({.name = std::move(name), .unit = unit, .stackKind = stackKind});
    return *this;
}

RecordingBuilder& RecordingBuilder::thread(Pid pid, Pid tid, std::string name) {
    auto& threads = m_measurements.threads;
    const auto known = std::ranges::find(threads, tid, &Thread::tid);
    m_thread = known == threads.end() ? threads.add({pid, tid, std::move(name)}) : ThreadId(known - threads.begin());
    return *this;
}

RecordingBuilder& RecordingBuilder::sample(std::string_view stack, Weight weight) {
    if (m_measurements.events.empty())
        event("cpu-clock", Unit::Time);
    m_time += 1'000'000;
    addRow(std::prev(m_measurements.events.end())->samples, stack, weight);
    return *this;
}

RecordingBuilder& RecordingBuilder::groupSamples(int count, std::string_view stack,
                                                 const std::vector<Weight>& weights) {
    for (; count > 0; --count) {
        m_time += 1'000'000;
        for (const EventId event : m_measurements.events.ids()) {
            if (const Weight weight = weights.at(raw(event)); weight > 0)
                addRow(m_measurements.events[event].samples, stack, weight);
        }
    }
    return *this;
}

void RecordingBuilder::addRow(SampleTable& samples, std::string_view stack, Weight weight) {
    if (m_measurements.threads.empty())
        thread(100, 100, "prog");
    StackId id = StackId::Empty;
    for (const QString& frame : QString::fromUtf8(stack).split(';'))
        id = m_stacks.child(id, locationOf(frame.toStdString()));
    samples.stack.push_back(id);
    samples.thread.push_back(m_thread);
    samples.weight.push_back(weight);
    samples.cpu.push_back(static_cast<Cpu>(samples.size() % 3));
    samples.time.push_back(m_time);
}

Recording RecordingBuilder::build() {
    if (m_measurements.events.empty())
        event("cpu-clock", Unit::Time);
    m_measurements.stacks = m_stacks.rows();
    return {m_measurements, m_names};
}

ModuleId RecordingBuilder::moduleNamed(const std::string& name) {
    Module module{ModuleKind::File, "/home/user/" + name};
    if (name == "kernel")
        module = {ModuleKind::Kernel, "[kernel.kallsyms]"};
    else if (module.isSharedLibrary())
        module.path = "/usr/lib/" + name;
    auto& modules = m_measurements.modules;
    if (const auto known = std::ranges::find(modules, module.path, &Module::path); known != modules.end())
        return ModuleId(known - modules.begin());
    m_names.symbolStatus.add(SymbolStatus::Found);
    return modules.add(module);
}

LocationId RecordingBuilder::locationOf(const std::string& frame) {
    if (const auto known = m_locations.find(frame); known != m_locations.end())
        return known->second;
    const QStringList parts = QString::fromStdString(frame).split('@');
    const ModuleId module = moduleNamed(parts.value(1, "prog").toStdString());
    std::vector<FunctionId> chain;
    for (const QString& name : parts.front().split('>')) {
        const auto [function, isNew] = m_functions.try_emplace({module, name.toStdString()});
        if (isNew)
            function->second = m_names.functions.add({.name = name.toStdString(), .module = module});
        chain.push_back(function->second);
    }
    m_names.chains.add(chain);
    const ModuleOffset offset{m_locations.size()};
    return m_locations[frame] = m_measurements.locations.add({module, offset});
}

Recording randomRecording(unsigned seed, int samplesPerEvent) {
    const std::vector<std::string> frames{
        "main", "a", "b", "c", "a>b", "b>c>a", "c>c", "malloc@libc.so.6", "a@libc.so.6", "page_fault@kernel"};
    std::mt19937 random(seed);
    RecordingBuilder builder;
    for (const char* event : {"cycles", "page-faults"}) {
        builder.event(event);
        for (int sample = 0; sample < samplesPerEvent; ++sample) {
            const auto tid = static_cast<Pid>(100 + (random() % 6));
            builder.thread(tid - (tid % 2), tid, "worker-" + std::to_string(tid % 4));
            std::string stack = frames[random() % 3];
            for (auto depth = random() % 7; depth > 0; --depth)
                stack += ';' + frames[random() % frames.size()];
            builder.sample(stack, 1 + (random() % 1000));
        }
    }
    return builder.build();
}

std::vector<FunctionId> framesOf(const Recording& recording, StackId stack) {
    std::vector<FunctionId> frames;
    for (; stack != StackId::Empty; stack = recording.stacks()[stack].parent) {
        const auto chain = recording.chains()[recording.stacks()[stack].key];
        frames.insert(frames.begin(), chain.begin(), chain.end());
    }
    return frames;
}

FunctionId functionNamed(const Recording& recording, std::string_view name) {
    const auto& functions = recording.functions();
    if (std::ranges::count(functions, name, &Function::name) != 1)
        throw std::invalid_argument("not exactly one function is named " + std::string(name));
    return FunctionId(std::ranges::find(functions, name, &Function::name) - functions.begin());
}

}  // namespace ember
