#pragma once

#include <atomic>
#include <cstdint>
#include <exception>
#include <optional>

namespace ember {

// Thrown to unwind cancelled work. It is not an error, and is never reported.
struct Cancelled : std::exception {
    const char* what() const noexcept override { return "cancelled"; }
};

// Shared by long work, which reports to it, and an observer on another thread, which polls it and may cancel.
class Progress {
public:
    enum class Stage : std::uint8_t { Reading, Symbolizing, Analysing };

    Progress() = default;
    // For one of several parts of some work. It is cancelled with the whole, which does not see its reports.
    explicit Progress(const Progress* whole) : m_whole(whole) {}

    void begin(Stage stage) {
        m_stage = stage;
        report(0);
    }
    // Also throws Cancelled, so work that reports is work that can be cancelled.
    void report(double fraction) {
        m_fraction = fraction;
        throwIfCancelled();
    }
    void throwIfCancelled() const {
        if (isCancelled())
            throw Cancelled();
    }

    // A download is shown in place of the current stage, until `nullopt` is reported.
    void reportDownload(std::optional<double> fraction) { m_download = fraction.value_or(-1); }

    std::optional<double> download() const {
        const double fraction = m_download;
        return fraction < 0 ? std::nullopt : std::optional(fraction);
    }
    Stage stage() const { return m_stage; }
    double fraction() const { return m_fraction; }  // of the current stage, from 0 to 1
    void cancel() { m_cancelled = true; }
    bool isCancelled() const { return m_cancelled || (m_whole && m_whole->m_cancelled); }

private:
    const Progress* m_whole = nullptr;
    std::atomic<Stage> m_stage{Stage::Reading};
    std::atomic<double> m_fraction{0};
    std::atomic<double> m_download{-1};
    std::atomic<bool> m_cancelled{false};
};

}  // namespace ember
