#pragma once

#include <array>
#include <cstddef>
#include <memory>

namespace ember {

// Asks the kernel to back as much of the range as it can with huge pages. It may decline.
void adviseHugePages(void* start, std::size_t size);

// Large tables are accessed at random. With small pages, page faults and TLB misses take a fifth of the load time.
template <class Value>
struct HugePageAllocator {
    using value_type = Value;

    HugePageAllocator() = default;
    template <class Other>
    explicit(false) HugePageAllocator(const HugePageAllocator<Other>& /*other*/) {}

    Value* allocate(std::size_t count) {
        Value* values = std::allocator<Value>().allocate(count);
        adviseHugePages(static_cast<void*>(values), count * sizeof(std::array<Value, 1>));
        return values;
    }
    void deallocate(Value* values, std::size_t count) { std::allocator<Value>().deallocate(values, count); }
    bool operator==(const HugePageAllocator&) const = default;
};

}  // namespace ember
