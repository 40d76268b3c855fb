#pragma once

#include "core/base/byte_reader.h"

#include <string>
#include <vector>

namespace ember {

// The MD5 of each file of the line table at `offset`, in hex, which libdw reads past. Only DWARF 5 has them,
// and only some compilers write them; the result is then empty.
std::vector<std::string> readSourceChecksums(ByteReader lineSection, std::uint64_t offset);

}  // namespace ember
