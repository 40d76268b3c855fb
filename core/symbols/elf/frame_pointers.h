#pragma once

#include "core/symbols/elf/elf_file.h"

namespace ember {

// Whether most of a file's functions start by setting up a frame pointer. Nothing if that cannot be determined.
std::optional<bool> keepsFramePointers(const ElfFile& file);

}  // namespace ember
