#pragma once

#include "core/model/recording.h"

#include <map>

namespace ember {

// Builds a Recording from an input that is already symbolized. Everything is interned.
class ImportBuilder {
public:
    // The kind is inferred from the path. An empty path gives the module of frames that name none.
    ModuleId module(std::string_view path, std::string_view buildId = {});
    // `name` may have parameters, as perf and pprof print them.
    FunctionId function(ModuleId module, std::string_view name);
    FunctionId function(Function function);  // namesakes with different files or start lines stay apart
    FunctionId unnamedFunction(ModuleId module);
    LocationId location(std::span<const FunctionId> chain, std::uint64_t offset);  // the caller first
    StackId stack(std::span<const LocationId> leafFirst);
    StackId stack(StackId caller, LocationId leaf) { return m_stacks.child(caller, leaf); }
    ThreadId thread(Thread thread);              // a changed name starts a row that continues the last
    void inferExecs() { m_infersExecs = true; }  // for time-ordered input that does not set Thread::program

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
    HashMap<std::tuple<ProcessKey, Pid, std::string>, ThreadId> m_threads;  // each thread's latest row
    bool m_infersExecs = false;
};

// Splits a demangled name, which may have parameters, into name and signature.
Function functionOfSignature(std::string_view text);

void noteUnreadLine(Measurements& measurements, std::uint64_t number);

}  // namespace ember
