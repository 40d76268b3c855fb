#pragma once

#include "core/base/hash_map.h"
#include "core/model/names.h"
#include "core/symbols/jit/hotspot_record.h"
#include "core/symbols/jit/v8_lines.h"
#include "core/symbols/search_paths.h"

#include <vector>

namespace ember {

// A JIT_CODE_LOAD or JIT_CODE_MOVE record.
struct JitCode {
    Nanoseconds time = 0;
    ProcessAddress start{};
    std::uint64_t size = 0;
    ModuleOffset offset{};  // of its bytes in the jitdump file
    std::string name;
    // The file offsets of its JIT_CODE_DEBUG_INFO and JIT_CODE_UNWINDING_INFO records; 0 where it has none.
    std::uint64_t lineRecord = 0;
    std::uint64_t unwindingRecord = 0;
    // Only in a file of our JVM agent.
    std::uint64_t hotSpotRecord = 0;
    HotSpotCode hotSpot;
};

// It holds from its offset in the code up to the next line's.
struct JitLine {
    std::uint64_t offset = 0;
    std::uint32_t number = 0;
    std::shared_ptr<const std::string> file;
};

// Bounds on the monotonic clock. A dump wholly outside them is from another run with the same pid, as in a container.
struct JitTimes {
    Nanoseconds from = 0;
    Nanoseconds until = UINT64_MAX;
};

// What has been read of a jitdump file, which the runtime may still be writing. Every call must get the same file.
class JitDump {
public:
    // Whether this is the path of a jitdump file, which a runtime maps just so that perf records it.
    static bool isNamedLikeOne(std::string_view path);
    static JitDump read(const File& file);
    // The first of the candidates with code from the time of the process, and its path.
    static std::pair<JitDump, Path> readFirst(const std::vector<JitFile>& candidates, JitTimes times);
    // The file that was found there, or else the copy that the recorder has made since.
    static std::optional<File> reopen(const Path& found, const SearchPaths& paths);
    // That of the first name that a runtime knows.
    static SourceLanguage languageOf(const File& file);

    // Whether our JVM agent wrote it.
    static bool isOfHotSpot(const File& file);

    // Reads the records that are new, up to the first incomplete one.
    void readOn(const File& file);
    // Of code that was moved, this gives the first address, to which its bytes and their relative jumps belong.
    const JitCode* codeAt(ModuleOffset offset) const;
    const JitCode* codeOfIndex(std::uint64_t index) const;
    // By offset. Both give nothing for a damaged record.
    std::vector<JitLine> linesOf(const JitCode& loaded, const File& file) const;
    // An .eh_frame section, whose address is the code's size, rounded up to 8, if the code's is 0.
    std::string callFramesOf(const JitCode& loaded, const File& file) const;

    std::string hotSpotRecordOf(const JitCode& loaded, const File& file) const {
        return bodyAt(loaded.hotSpotRecord, file);
    }

    std::uint32_t machine = 0;  // as in ELF
    std::endian order = std::endian::little;
    bool hasMonotonicTimes = false;
    bool isCut = false;  // it ends inside a record
    std::vector<JitCode> code;

private:
    bool readHeader(ByteReader header);
    void readRecord(std::uint32_t kind, std::uint32_t size, ByteReader record);
    std::string bodyAt(std::uint64_t record, const File& file) const;

    std::uint64_t m_next = 0;          // the offset of the first record that is not read yet
    std::optional<V8Lines> m_v8;       // if V8 wrote the file
    std::vector<std::size_t> m_loads;  // rows of `code`, and so by offset
    HashMap<std::uint64_t, std::size_t> m_codeOfIndex;
    // These records come before that of their code. Several threads may write them.
    HashMap<std::uint64_t, std::uint64_t> m_lineRecordOfAddress;
    std::uint64_t m_unwindingRecord = 0;
    std::uint64_t m_hotSpotRecord = 0;
    HotSpotCode m_hotSpot;
};

}  // namespace ember
