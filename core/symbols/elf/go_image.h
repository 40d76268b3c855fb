#pragma once

#include "core/symbols/elf/elf_file.h"

namespace ember {

class GoTable;

// Null unless the file has Go code, and a table that can be read. The file must outlive it.
std::shared_ptr<const GoTable> findGoTable(const ElfFile& file);

}  // namespace ember
