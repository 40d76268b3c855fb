#pragma once

#include <QByteArray>

#include <functional>

namespace ember {

// Takes marks out of a stream that may be split anywhere, as ssh does. A mark is `start`, and if that is not all, a
// value up to `end`.
class MarkFilter {
public:
    using Found = std::function<void(const QByteArray& value)>;

    MarkFilter(QByteArray start, QByteArray end, Found found)
        : m_start(std::move(start)), m_end(std::move(end)), m_found(std::move(found)) {}

    // Returns the data less its marks, and less an end that may begin one, which is held back.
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
