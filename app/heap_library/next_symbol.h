// Finds the functions that this library hides. `dlsym` would allocate, change `dlerror`, and miss the C++ library of a
// plugin.
#pragma once

#include "core/capture/heap/heap_protocol.h"

namespace ember::heap {

struct Definition {
    std::uintptr_t address = 0;
    AddressRange code;  // all of its library's
};

// Among the objects that were loaded after this library. Only the second may be called once the program has threads.
Definition findAfterUs(const char* name);
std::uintptr_t findForAnyCaller(const char* name);
// Among the program, the vDSO and the libraries that were preloaded earlier.
Definition findBeforeUs(const char* name);
AddressRange ownCode();

// How many objects had been unloaded at the last `dlclose`.
inline std::atomic<std::uint16_t> generation = 0;

template <std::size_t Size>
struct SymbolName {
    std::array<char, Size> text;

    consteval SymbolName(const char (&name)[Size]) : text(std::to_array(name)) {}  // NOLINT(modernize-avoid-c-arrays)
};

// A later search takes a lock of the loader, which a forked child may find held for good.
template <SymbolName Name>
inline const std::uintptr_t addressAtStart = findAfterUs(Name.text.data()).address;

// For calls before the start, and for objects that were loaded later and may go again.
template <SymbolName Name>
[[gnu::noinline]] std::uintptr_t findLate() {
    static std::atomic<std::uint64_t> found = 0;
    const std::uint64_t now = std::uint64_t{generation} << 48U;
    if (const std::uint64_t address = found ^ now; address != 0 && address <= addressMask)
        return address;
    const std::uintptr_t address = findForAnyCaller(Name.text.data());
    found = address | now;
    return address;
}

// Null if nothing else defines it.
template <SymbolName Name, class Function>
Function* next() {
    const std::uintptr_t address = addressAtStart<Name>;
    return reinterpret_cast<Function*>(address != 0 ? address : findLate<Name>());
}

template <SymbolName Name, class Result = void*, class... Arguments>
Result callNext(Arguments... arguments) {
    return next<Name, Result(Arguments...)>()(arguments...);
}

}  // namespace ember::heap
