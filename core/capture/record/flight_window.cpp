#include "core/capture/record/flight_window.h"

namespace ember {

void FlightWindow::append(std::string_view bytes) {
    using namespace std::chrono_literals;
    const std::scoped_lock lock(m_mutex);
    m_slice += bytes;
    const bool isDue = m_sliceEnds.empty() || Clock::now() - m_sliceEnds.back() > std::max(m_length / 20, 500ms);
    if (isDue || m_slice.size() > SlidingWindow::maxBytes / 32)
        endSlice();
    m_size = m_window.size() + m_slice.size();
}

// Slices leave by when they came in, with a margin. Only an excerpt is cut by the records' own times.
void FlightWindow::endSlice() {
    constexpr std::chrono::seconds margin{1};
    m_sliceEnds.push_back(Clock::now());
    while (m_sliceEnds.back() - m_sliceEnds.front() > m_length + margin)
        m_sliceEnds.pop_front();
    m_window.advance(std::exchange(m_slice, {}), m_sliceEnds.size());
}

FlightWindow::Excerpt FlightWindow::excerpt() {
    const std::scoped_lock lock(m_mutex);
    endSlice();
    if (!m_window.hasBegun())
        return {};
    const auto [earliest, latest] = m_window.span();
    const Nanoseconds wanted = latest - std::min<Nanoseconds>(latest, std::chrono::nanoseconds(m_length).count());
    const Nanoseconds from = std::max(wanted, earliest);
    Excerpt excerpt{m_window.records(from)};
    if (const std::optional<ClockReference>& start = m_window.metadata().clockReference; start && from > start->time)
        excerpt.dropped = {start->wallTime, start->wallTime + (from - start->time), true};
    if (earliest > wanted && m_window.sliceCount() < m_sliceEnds.size())
        excerpt.shortenedTo = latest - earliest;
    return excerpt;
}

}  // namespace ember
