#pragma once

#include <QByteArray>

#include <functional>

namespace ember {

// Extracts in-band markers from a stream that may be split anywhere, as by ssh. A marker is `start`, optionally
// followed by a value up to `end`.
class MarkFilter {
public:
    using Found = std::function<void(const QByteArray& value)>;

    MarkFilter(QByteArray start, QByteArray end, Found found)
        : m_start(std::move(start)), m_end(std::move(end)), m_found(std::move(found)) {}

    // Returns the data without its markers. A tail that may begin one is held back.
    QByteArray pass(const QByteArray& data);
    QByteArray takeRest() { return std::exchange(m_held, {}); }

private:
    qsizetype lengthOfUnfinishedStart() const;

    QByteArray m_start;
    QByteArray m_end;
    Found m_found;
    QByteArray m_held;
};

}  // namespace ember
