#include "core/trace/tep.h"

extern "C" {
#include <event-parse.h>
}

#include <mutex>

namespace ember {

TepEvent::TepEvent(const TraceFormat& format, std::string_view text) : m_handle(tep_alloc(), tep_free) {
    static std::mutex mutex;  // the library's parser keeps its place in globals
    const std::scoped_lock lock(mutex);
    tep_set_loglevel(TEP_LOG_NONE);
    tep_set_file_bigendian(m_handle.get(), format.order == std::endian::big ? TEP_BIG_ENDIAN : TEP_LITTLE_ENDIAN);
    tep_set_long_size(m_handle.get(), format.longSize);
    if (tep_parse_format(m_handle.get(), &m_event, text.data(), text.size(), format.system.c_str()) != 0)
        m_event = nullptr;
}

}  // namespace ember
