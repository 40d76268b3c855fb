#include "core/symbols/elf/frame_pointers.h"

#include "core/symbols/elf/function_ranges.h"

#include <elf.h>

namespace ember {
namespace {

using namespace std::string_view_literals;

constexpr std::uint64_t probes = 500;
constexpr std::uint64_t smallestFunction = 64;  // smaller ones are mostly leaves, which need no frame
constexpr std::size_t prologueSize = 48;

std::string_view frameSetUpOf(std::uint16_t machine) {
    switch (machine) {
    case EM_X86_64:
        return "\x48\x89\xe5"sv;  // mov %rsp, %rbp
    case EM_386:
        return "\x55\x89\xe5"sv;  // push %ebp; mov %esp, %ebp
    case EM_AARCH64:
        return "\xfd\x03\x00\x91"sv;  // mov x29, sp
    default:
        return {};
    }
}

}  // namespace

std::optional<bool> keepsFramePointers(const ElfFile& file) {
    const ElfSection* text = file.section(".text");
    const std::string_view setUp = frameSetUpOf(file.machine());
    if (!text || setUp.empty())
        return std::nullopt;
    int functions = 0;
    int framed = 0;
    ElfAddress last{};
    for (std::uint64_t probe = 0; probe < probes; ++probe) {
        const auto range = functionRangeOf(
            file, ElfAddress{text->address + (text->size / probes * probe) + (text->size % probes * probe / probes)});
        if (!range || range->size < smallestFunction || std::exchange(last, range->start) == range->start)
            continue;
        ++functions;
        framed +=
            asText(file.bytesFrom(range->start)).substr(0, prologueSize).find(setUp) != std::string_view::npos ? 1 : 0;
    }
    return functions == 0 ? std::nullopt : std::optional(2 * framed > functions);
}

}  // namespace ember
