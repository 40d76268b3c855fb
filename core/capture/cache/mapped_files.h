#pragma once

#include "core/perfdata/side_records.h"
#include "core/rings/kernel_access.h"
#include "core/symbols/elf/elf_file.h"

namespace ember {

// The file that a process of this machine has just mapped, even a deleted one or a container's. Null if it is gone.
std::unique_ptr<ElfFile> openMappedFile(const MmapRecord& mmap, KernelAccess& kernel);
// Its path, and its build id or inode.
std::string identityOfMappedFile(const MmapRecord& mmap);

}  // namespace ember
