#include "core/calls/call_names.h"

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

}  // namespace

CallNames::CallNames(const std::string& architecture) : m_architecture(tokenOf(architecture)) {}

const std::string& CallNames::operator[](std::int64_t number) {
    const auto [entry, isNew] = m_names.try_emplace(number);
    if (isNew) {
        // To libseccomp the token 0 is this machine, and a negative number is a call of its own invention.
        const bool canBeKnown = m_architecture != 0 && number >= 0 && number <= INT32_MAX;
        const std::unique_ptr<char, decltype(&std::free)> name(
            canBeKnown ? seccomp_syscall_resolve_num_arch(m_architecture, int(number)) : nullptr, &std::free);
        entry->second = name ? name.get() : "[syscall " + std::to_string(number) + ']';
    }
    return entry->second;
}

}  // namespace ember
