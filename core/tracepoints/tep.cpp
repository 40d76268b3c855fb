#include "core/tracepoints/tep.h"

extern "C" {
#include <event-parse.h>
}

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <mutex>

namespace ember {
namespace {

bool succeedsInChild(const std::function<bool()>& work) {
    const pid_t child = ::fork();
    if (child == 0) {
        constexpr unsigned timeout = 5;  // seconds
        for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGABRT, SIGALRM})
            std::ignore = std::signal(signal, [](int) { std::_Exit(1); });  // no core dump, no crash reporter
        ::alarm(timeout);
        std::_Exit(work() ? 0 : 1);
    }
    int status = 1;
    while (child > 0 && ::waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    return status == 0;
}

}  // namespace

TepEvent::TepEvent(const TraceFormat& format, std::string_view text, Trial trial) : m_handle(tep_alloc(), tep_free) {
    static std::mutex mutex;  // the library's parser has global state
    const std::scoped_lock lock(mutex);
    tep_set_loglevel(TEP_LOG_NONE);
    tep_set_file_bigendian(m_handle.get(), format.order == std::endian::big ? TEP_BIG_ENDIAN : TEP_LITTLE_ENDIAN);
    tep_set_long_size(m_handle.get(), format.longSize);
    const auto parse = [&] {
        return tep_parse_format(m_handle.get(), &m_event, text.data(), text.size(), format.system.c_str()) == 0;
    };
    if ((trial == Trial::InChild && !succeedsInChild(parse)) || !parse())
        m_event = nullptr;
}

}  // namespace ember
