#pragma once

#include "core/formats/heaptrack/heaptrack_line.h"
#include "core/formats/import/imported_lines.h"
#include "core/heap/heap_tick.h"

namespace ember {

// The call stacks of a heaptrack file, which it calls traces. Strings, addresses and traces are each numbered from 1 in
// the order of their lines, and 0 is none. A trace's number is the id of its owner.
class HeaptrackTraces {
public:
    // An invalid line gives false. It still takes its number, so that those after it keep theirs.
    bool addString(std::string_view text);
    bool addAddress(HeaptrackLine& line);
    bool addTrace(HeaptrackLine& line);

    std::size_t size() const { return m_traces.size(); }
    void noteAllocationBy(HeapOwnerId owner);

    // Each trace's stack. No module may be added to the builder afterwards.
    Table<HeapOwnerId, StackId> addStacksTo(ImportBuilder& builder) const;

private:
    struct Frame {
        std::uint32_t function = 0;  // this and the next are strings
        std::uint32_t file = 0;
        std::uint32_t line = 0;
    };
    struct Address {
        std::uint32_t module = 0;
        std::vector<Frame> frames;  // the innermost first
    };
    struct Trace {
        std::uint32_t address = 0;
        HeapOwnerId caller{};
        HeapOwnerId root{};
        std::uint32_t depth = 0;
        bool isThreadStart = false;  // known only for a root
    };
    // By module and function.
    using SourceFiles = HashMap<std::pair<std::uint32_t, std::uint32_t>, std::uint32_t>;

    SourceFiles sourceFilesOfFunctions() const;
    std::vector<ImportedFrame> framesOf(const Address& address, const SourceFiles& sourceFiles) const;

    std::vector<std::string> m_strings{1};
    std::vector<Address> m_addresses{1};
    Table<HeapOwnerId, Trace> m_traces{1};
};

}  // namespace ember
