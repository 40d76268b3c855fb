#pragma once

#include <cstdint>
#include <map>
#include <string>

namespace ember {

// The names of one architecture's system calls. One that is not known is `[syscall 471]`.
class CallNames {
public:
    explicit CallNames(const std::string& architecture);  // as `uname -m` has it

    const std::string& operator[](std::int64_t number);

private:
    std::uint32_t m_architecture;  // libseccomp's token; 0 if it has none
    std::map<std::int64_t, std::string> m_names;
};

}  // namespace ember
