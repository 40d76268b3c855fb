#include "ui/state/document.h"

namespace ember {

const Health& Document::health(EventId event) const {
    const std::scoped_lock lock(m_mutex);
    if (!m_health.contains(event))
        m_health[event] = assessHealth(m_recording, event);
    return m_health[event];
}

}  // namespace ember
