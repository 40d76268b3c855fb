#pragma once

#include <cstdint>
#include <map>
#include <string>

namespace ember {

// The system call names of one architecture. An unknown one is `[syscall 471]`.
class SyscallNames {
public:
    explicit SyscallNames(const std::string& architecture);  // as `uname -m` has it

    // Whether its kernel has a compat table, for 32-bit programs. The tracepoints `syscalls:*` do not see those calls.
    bool hasCompatTable() const { return m_compat != 0; }
    const std::string& of(std::int64_t number, bool isCompat);

private:
    // libseccomp's tokens; 0 if it has none
    std::uint32_t m_native;
    std::uint32_t m_compat;
    std::map<std::pair<std::uint32_t, std::int64_t>, std::string> m_names;
};

}  // namespace ember
