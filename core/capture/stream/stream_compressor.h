#pragma once

#include <memory>
#include <string>

struct ZSTD_CCtx_s;

namespace ember {

// Compresses perf's pipe format as `perf record -z` does: the records that describe the stream stay plain, and the
// others form one zstd stream.
class StreamCompressor {
public:
    explicit StreamCompressor(int level);

    // Takes whole records, and gives whole records from which all of those can be read.
    std::string compress(std::string_view records);

private:
    void passDescription(std::string_view& records, std::string& output);

    int m_level;
    std::shared_ptr<ZSTD_CCtx_s> m_zstd;
    bool m_hasHeader = false;
    bool m_isDescribed = false;
};

}  // namespace ember
