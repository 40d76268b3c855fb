#include "core/syscalls/syscall_names.h"

#include <seccomp.h>

#include <cstdlib>
#include <memory>

namespace ember {
namespace {

std::uint32_t tokenOf(const std::string& architecture) {
    if (architecture.starts_with('i') && architecture.ends_with("86"))
        return SCMP_ARCH_X86;
    if (architecture.starts_with("armv"))
        return SCMP_ARCH_ARM;
    return seccomp_arch_resolve_name(architecture == "arm64" ? "aarch64" : architecture.c_str());
}

std::uint32_t compatTokenOf(std::uint32_t native) {
    if (native == SCMP_ARCH_X86_64)
        return SCMP_ARCH_X86;
    return native == SCMP_ARCH_AARCH64 ? SCMP_ARCH_ARM : 0;
}

}  // namespace

SyscallNames::SyscallNames(const std::string& architecture)
    : m_native(tokenOf(architecture)), m_compat(compatTokenOf(m_native)) {}

const std::string& SyscallNames::of(std::int64_t number, bool isCompat) {
    constexpr std::int64_t firstOfX32 = 0x40000000;
    std::uint32_t table = isCompat ? m_compat : m_native;
    if (m_native == SCMP_ARCH_X86_64 && number >= firstOfX32)
        table = SCMP_ARCH_X32;
    const auto [entry, isNew] = m_names.try_emplace({table, number});
    if (isNew) {
        // To libseccomp the token 0 is the native architecture, and a negative number is a pseudo system call.
        const bool canBeKnown = table != 0 && number >= 0 && number <= INT32_MAX;
        const std::unique_ptr<char, decltype(&std::free)> name(
            canBeKnown ? seccomp_syscall_resolve_num_arch(table, int(number)) : nullptr, &std::free);
        entry->second = name ? name.get() : "[syscall " + std::to_string(number) + ']';
    }
    return entry->second;
}

}  // namespace ember
