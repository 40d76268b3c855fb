// Mixing up two kinds of id, or two address spaces, does not compile.
#pragma once

#include <cstdint>
#include <type_traits>

namespace ember {

enum class EventId : std::uint32_t {};
enum class ThreadId : std::uint32_t {};  // a row of the thread table, never a tid: the kernel reuses those
enum class SourceId : std::uint32_t {};  // one of the sources of a merged recording
enum class ModuleId : std::uint32_t {};
enum class LocationId : std::uint32_t {};
enum class FunctionId : std::uint32_t {};
enum class StackId : std::uint32_t { Empty = 0 };

enum class ProcessAddress : std::uint64_t {};  // where the code ran
enum class ModuleOffset : std::uint64_t {};    // within its module; for a file, the file offset
enum class ElfAddress : std::uint64_t {};      // the link-time address, as in symbols and DWARF

using Weight = std::uint64_t;  // how much of its event a sample stands for
using Nanoseconds = std::uint64_t;
using Pid = std::int32_t;  // of a process or a thread

constexpr Nanoseconds latestTime = INT64_MAX;  // leaves room to add a duration to any time

template <class Id>
constexpr auto raw(Id id) {
    return static_cast<std::underlying_type_t<Id>>(id);
}

}  // namespace ember
