#pragma once

#include "core/rings/stream_header.h"

#include <chrono>

namespace ember {

// Samples that do not come from the kernel, but need their place in time among its records.
class SampleFeed {
public:
    SampleFeed() = default;
    SampleFeed(const SampleFeed&) = delete;
    SampleFeed& operator=(const SampleFeed&) = delete;
    virtual ~SampleFeed() = default;

    virtual ListedEvent listed() const = 0;
    virtual std::chrono::microseconds longestPause() const = 0;  // between calls of `take`

    // A FORK, COMM or EXIT record.
    virtual void observeTask(std::span<const std::byte> record, std::uint64_t time) = 0;
    // The records up to a time until which the kernel's have all been read.
    virtual std::string take(std::uint64_t until, bool isPaused) = 0;
    virtual std::string finish(bool isPaused) = 0;
};

}  // namespace ember
