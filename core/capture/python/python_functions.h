#pragma once

#include "core/capture/python/python_sampler.h"
#include "core/perfdata/script_records.h"
#include "core/symbols/search_paths.h"

#include <map>

namespace ember {

// Numbers the Python functions of a recording, the same in all its processes, and describes each once.
class PythonFunctions {
public:
    using Describe = std::function<void(const ScriptRecord& record)>;

    // With `keepsSources`, it caches the files that may be edited or vanish.
    PythonFunctions(Describe describe, bool keepsSources)
        : m_describe(std::move(describe)), m_keepsSources(keepsSources) {}

    std::uint64_t addressOf(const PythonFrame& frame, const PythonSample& sample, const SearchPaths& paths);
    // For a frame that stands for no code.
    std::uint64_t addressOfMarker(std::string_view name);

private:
    std::uint32_t numberOf(ScriptFunctionRecord function);
    const std::string& checksumOf(const Path& file, const PythonSample& sample, const SearchPaths& paths);

    Describe m_describe;
    bool m_keepsSources;
    HashMap<std::shared_ptr<const PythonCode>, std::uint32_t> m_numberOfCode;
    std::map<std::tuple<std::uint32_t, std::string, std::string>, std::uint32_t> m_numbers;
    HashMap<std::string, std::string> m_checksums;
};

}  // namespace ember
