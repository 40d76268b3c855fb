#include "core/capture/record/mark_filter.h"

namespace ember {

QByteArray MarkFilter::pass(const QByteArray& data) {
    constexpr qsizetype longestValue = 1 << 16;
    m_held += data;
    QByteArray passed;
    const auto release = [&](qsizetype length) {
        passed += m_held.first(length);
        m_held.remove(0, length);
    };
    for (qsizetype at = 0; (at = m_held.indexOf(m_start)) >= 0;) {
        release(at);
        const qsizetype end = m_end.isEmpty() ? m_start.size() : m_held.indexOf(m_end, m_start.size());
        if (end < 0) {
            release(m_held.size() > longestValue ? m_held.size() : 0);
            return passed;
        }
        const QByteArray value = m_held.first(end).sliced(m_start.size());
        m_held.remove(0, end + m_end.size());
        m_found(value);
    }
    release(m_held.size() - lengthOfUnfinishedStart());
    return passed;
}

qsizetype MarkFilter::lengthOfUnfinishedStart() const {
    qsizetype length = m_start.size() - 1;
    while (length > 0 && !m_held.endsWith(m_start.first(length)))
        --length;
    return length;
}

}  // namespace ember
