#pragma once

#include "tests/support/perf_data_builder.h"

namespace ember {

// A jitdump file of process 100 on x86-64.
class JitDumpBuilder {
public:
    static constexpr std::uint32_t paddingOfV8 = 0xdeadbeef;

    struct Line {
        std::uint64_t address = 0;
        std::uint32_t number = 0;
        std::string file;
    };

    explicit JitDumpBuilder(std::uint32_t padding = 0) {
        m_file.u32(0x4A695444).u32(1).u32(40).u32(62).u32(padding).u32(100).words({0, 0});
    }

    JitDumpBuilder& code(std::uint64_t address, const std::string& name, std::string_view bytes) {
        WireWriter body;
        return record(
            0, body.u32(100).u32(100).words({address, address, bytes.size(), address}).raw(name + '\0').raw(bytes));
    }

    JitDumpBuilder& lines(std::uint64_t address, const std::vector<Line>& entries) {
        WireWriter body;
        body.words({address, entries.size()});
        for (const Line& line : entries)
            body.u64(line.address).u32(line.number).u32(0).raw(line.file + '\0');
        return record(2, body);
    }

    // Its frame has 16 bytes from offset 4 to offset 10, and otherwise 8.
    JitDumpBuilder& trampoline(std::uint64_t address, const std::string& name) {
        using namespace std::string_view_literals;
        WireWriter body;
        body.words({48, 0, 48}).u32(20).u32(0).raw("\1zR\0\1\x78\x10\1\x1b\x0c\7\x08\x90\1\0\0"sv);
        body.u32(20).u32(28).u32(-48U).u32(11).raw("\0\x44\x0e\x10\x46\x0e\x08\0"sv);
        return record(4, body).code(address, name, "\x48\x83\xec\x08\xff\xd1\x48\x83\xc4\x08\xc3");
    }

    const std::string& bytes() const { return m_file.bytes; }

private:
    JitDumpBuilder& record(std::uint32_t kind, const WireWriter& body) {
        m_file.u32(kind).u32(16 + body.bytes.size()).u64(1).raw(body.bytes);
        return *this;
    }

    WireWriter m_file;
};

}  // namespace ember
