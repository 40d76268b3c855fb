#include "core/symbols/truncated_files.h"

#include <sys/mman.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdint>
#include <mutex>
#include <tuple>

namespace ember {
namespace {

thread_local std::atomic<int> pagesFilledByThread = 0;
struct sigaction earlierBusAction{};
std::uintptr_t faultPageSize = 0;

void fillMissingPage(int number, siginfo_t* info, void* /*context*/) {
    const int error = errno;
    const std::uintptr_t offset = reinterpret_cast<std::uintptr_t>(info->si_addr) % faultPageSize;
    if (info->si_code == BUS_ADRERR && ::mmap(static_cast<char*>(info->si_addr) - offset, faultPageSize, PROT_READ,
                                              MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED, -1, 0) != MAP_FAILED) {
        ++pagesFilledByThread;
    } else {
        ::sigaction(number, &earlierBusAction, nullptr);
        std::ignore = std::raise(number);
    }
    errno = error;
}

}  // namespace

void surviveTruncatedFiles() {
    static std::once_flag once;
    std::call_once(once, [] {
        faultPageSize = ::sysconf(_SC_PAGESIZE);
        struct sigaction action{};
        action.sa_sigaction = fillMissingPage;
        action.sa_flags = SA_SIGINFO;
        ::sigaction(SIGBUS, &action, &earlierBusAction);
    });
}

TruncationWatch::TruncationWatch() : m_before(pagesFilledByThread) {}

bool TruncationWatch::sawTruncation() const {
    return pagesFilledByThread != m_before;
}

}  // namespace ember
