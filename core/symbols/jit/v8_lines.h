// V8's JIT_CODE_DEBUG_INFO records, which depart from the format in several ways.
#pragma once

#include "core/base/byte_reader.h"

#include <map>
#include <set>
#include <vector>

namespace ember {

struct JitCode;
struct JitLine;

class V8Lines {
public:
    // Learns the name of the script from that of its code.
    void note(std::string_view codeName);
    // `entries` follow the record's address and count.
    std::vector<JitLine> read(ByteReader entries, const JitCode& code) const;

private:
    std::string_view scriptWrittenAs(std::string_view written) const;

    std::map<std::size_t, std::set<std::string, std::less<>>> m_scriptsOfLength;
};

}  // namespace ember
