#pragma once

#include "core/base/byte_reader.h"

#include <vector>

namespace ember {

// The source line of each instruction of a Python code object.
class CodeLines {
public:
    // `table` is its `co_lnotab` up to Python 3.9, and then its `co_linetable`. Throws a ReadError.
    CodeLines(int minor, Bytes table, std::int32_t firstLine);

    // The offset is in bytes, and negative before the first instruction. One that the compiler added has no line of its
    // own, and counts to the line before it.
    std::uint32_t at(std::int64_t offset) const;

private:
    struct Row {
        std::int64_t start = 0;
        std::int64_t line = 0;
    };

    void readPairs(ByteReader table, bool isOf310);
    void readLocations(ByteReader table);
    void add(std::int64_t start, std::int64_t lineStep);

    std::vector<Row> m_rows;
};

}  // namespace ember
