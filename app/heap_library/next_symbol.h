// Finds the functions that this library hides. `dlsym` would allocate, and change `dlerror`.
#pragma once

#include "core/capture/heap/heap_protocol.h"

namespace ember::heap {

struct Definition {
    std::uintptr_t address = 0;
    AddressRange code;  // all of its library's
};

// These take no lock, so they are for the time before `main`.
Definition findAfterUs(const char* name);
Definition findBeforeUs(const char* name);  // in the program, the vDSO and what was preloaded earlier
AddressRange ownCode();

// A hook that has nothing to hide is withdrawn from the loader's sight. A plugin that brings such a function, as its
// own `operator new`, then calls that as it always did.
std::uintptr_t findOrWithdraw(const char* name);
// For calls from other libraries' initializers, which run before ours. 0 after those.
std::uintptr_t findEarly(const char* name);

// How many objects had been unloaded at the last `dlclose`.
inline std::atomic<std::uint16_t> generation = 0;

template <std::size_t Size>
struct SymbolName {
    std::array<char, Size> text;

    consteval SymbolName(const char (&name)[Size]) : text(std::to_array(name)) {}  // NOLINT(modernize-avoid-c-arrays)
};

template <SymbolName Name>  // NOLINTNEXTLINE(bugprone-dynamic-static-initializers): `next` allows for an earlier call
inline std::uintptr_t addressOf = findOrWithdraw(Name.text.data());

// Null if the program has no other definition.
template <SymbolName Name, class Function>
Function* next() {
    if (addressOf<Name> == 0) [[unlikely]] {
        if (const std::uintptr_t address = findEarly(Name.text.data()); address != 0)
            addressOf<Name> = address;
    }
    return reinterpret_cast<Function*>(addressOf<Name>);
}

// These two are always inlined, so that a hook itself calls the allocator: the findings take whatever lies under
// another function of this library for the cost of recording.
template <SymbolName Name, class Result = void*, class... Arguments>
[[gnu::always_inline]] inline Result callNext(Arguments... arguments) {
    return next<Name, Result(Arguments...)>()(arguments...);
}

// A weak reference of the program is bound before its hook can be withdrawn. The standard function then serves.
template <SymbolName Name, SymbolName Standard, class Result = void*, class... Arguments>
[[gnu::always_inline]] inline Result callNextOr(Arguments... arguments) {
    auto* const own = next<Name, Result(Arguments...)>();
    return own ? own(arguments...) : callNext<Standard, Result>(arguments...);
}

}  // namespace ember::heap
