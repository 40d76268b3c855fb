#include "core/base/huge_pages.h"

#include <sys/mman.h>

namespace ember {

void adviseHugePages(void* start, std::size_t size) {
    constexpr std::size_t hugePage = 2 << 20;
    if (std::align(hugePage, hugePage, start, size))
        ::madvise(start, size / hugePage * hugePage, MADV_HUGEPAGE);
}

}  // namespace ember
