#include "core/python/layout.h"

namespace ember {
namespace {

PythonLayout layoutUpTo310(int minor) {
    return {.minor = minor,
            .interpretersHead = 32,
            .interpreter = {.threadsHead = 8},
            .thread = {.threadId = 176, .frame = 24, .cframe = minor == 10 ? 48U : 0U},
            .cframe = {.previous = 8},
            .frame = {.previous = 24, .code = 32, .globals = 48, .instruction = minor == 10 ? 96U : 104U},
            .code = {.filename = 104, .name = 112, .firstLine = 40, .lineTable = 120}};
}

constexpr PythonLayout layoutOf311{
    .minor = 11,
    .interpretersHead = 40,
    .interpreter = {.threadsHead = 16},
    .thread = {.threadId = 152, .cframe = 56},
    .cframe = {.currentFrame = 8, .previous = 16},
    .frame = {.previous = 48, .code = 32, .globals = 8, .instruction = 56},
    .code = {.filename = 112, .name = 128, .firstLine = 72, .lineTable = 136, .bytecode = 184}};

constexpr PythonLayout layoutOf312{
    .minor = 12,
    .interpretersHead = 40,
    .interpreter = {.threadsHead = 72},
    .thread = {.threadId = 136, .cframe = 56},
    .cframe = {.currentFrame = 0, .previous = 8},
    .frame = {.previous = 8, .code = 0, .globals = 24, .instruction = 56, .owner = 70},
    .code = {.filename = 112, .name = 128, .firstLine = 68, .lineTable = 136, .bytecode = 192},
    .unicode = {.asciiData = 40, .compactData = 56}};

// _Py_DebugOffsets is a series of structures of 64-bit words, each beginning with the size of what it describes.
std::optional<PythonLayout> publishedLayout(int minor, ByteReader table) {
    if (table.text(8, "cookie") != "xdebugpy")
        return std::nullopt;
    table.skip(8, "version");
    const bool isFreeThreaded = table.u64("free-threaded") != 0;
    const bool is314 = minor == 14;
    const auto next = [&](std::size_t wordsIn313, std::size_t wordsIn314) {
        return [part = table.array(is314 ? wordsIn314 : wordsIn313, 8, "offsets")](std::size_t word) {
            return part.ahead(8 * word, "offset").u64("offset");
        };
    };
    const auto runtime = next(3, 3);
    const auto interpreter = next(13, 16);
    const auto thread = next(9, 9);
    const auto frame = next(6, 8);
    const auto code = next(10, 11);
    const auto object = next(2, 2);
    next(18, 22);  // types, tuples, lists, sets, dicts, floats and ints
    const auto bytes = next(3, 3);
    const auto unicode = next(4, 4);
    return PythonLayout{.minor = minor,
                        .interpretersHead = runtime(2),
                        .interpreter = {.next = interpreter(2), .threadsHead = interpreter(3)},
                        .thread = {.next = thread(2), .threadId = thread(5), .frame = thread(4)},
                        .frame = {.previous = frame(1),
                                  .code = frame(2),
                                  .globals = frame(1) + 16,  // it is not published
                                  .instruction = frame(3),
                                  .owner = frame(5),
                                  .tlbcIndex = is314 ? frame(7) : 0},
                        .code = {.filename = code(1),
                                 .name = code(3),
                                 .firstLine = code(5),
                                 .lineTable = code(4),
                                 .bytecode = code(9),
                                 .tlbc = is314 ? code(10) : 0},
                        .objectType = object(1),
                        .bytesSize = bytes(1),
                        .bytesData = bytes(2),
                        .unicode = {.length = unicode(2),
                                    .state = unicode(1),
                                    .kindShift = is314 && isFreeThreaded ? 8U : 2U,
                                    .asciiData = unicode(3),
                                    .compactData = unicode(3) + 16}};
}

}  // namespace

std::optional<PythonLayout> PythonLayout::of(int minor, Bytes startOfRuntime) {
    if (minor < oldestMinor || minor > newestMinor)
        return std::nullopt;
    if (minor <= 10)
        return layoutUpTo310(minor);
    if (minor <= 12)
        return minor == 11 ? layoutOf311 : layoutOf312;
    return startOfRuntime.size() < debugOffsetsSize ? std::nullopt : publishedLayout(minor, ByteReader(startOfRuntime));
}

}  // namespace ember
