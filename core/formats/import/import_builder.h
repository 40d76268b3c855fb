#pragma once

#include "core/model/recording.h"

#include <map>

namespace ember {

// Makes a Recording of an input that names its frames itself. Whatever is asked for twice is stored once.
class ImportBuilder {
public:
    // Its kind is told by its path. With none, it is the module of frames that name no module.
    ModuleId module(std::string_view path, std::string_view buildId = {});
    // `name` may have parameters, as perf and pprof print them.
    FunctionId function(ModuleId module, std::string_view name);
    FunctionId function(Function function);  // namesakes of different files or starting lines are two
    FunctionId unnamedFunction(ModuleId module);
    LocationId location(std::span<const FunctionId> chain, std::uint64_t offset);  // the caller first
    StackId stack(std::span<const LocationId> leafFirst);
    ThreadId thread(Thread thread);  // under another name than the last time, it gets a row that continues that one
    void inferExecs() { m_infersExecs = true; }  // for an input in time order that leaves Thread::program open

    Measurements& measurements() { return m_measurements; }
    Names& names() { return m_names; }

    Recording finish(bool keepsInlined) &&;

private:
    Measurements m_measurements;
    Names m_names;
    PrefixTreeBuilder<StackId, LocationId> m_stacks;
    std::map<std::pair<std::string, std::string>, ModuleId> m_modules;
    HashMap<std::tuple<ModuleId, std::string, std::string, std::uint32_t>, FunctionId> m_functions;
    HashMap<std::pair<std::uint64_t, std::vector<FunctionId>>, LocationId> m_locations;
    HashMap<std::tuple<ProcessKey, Pid, std::string>, ThreadId> m_threads;  // the latest row of each
    bool m_infersExecs = false;
};

void noteUnreadLine(Measurements& measurements, std::uint64_t number);

}  // namespace ember
