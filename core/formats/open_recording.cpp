#include "core/formats/open_recording.h"

#include "core/formats/folded_reader.h"
#include "core/load/load_perf_data.h"

namespace ember {
namespace {

// `perf record --threads` writes a folder.
Path mainFileOf(const Path& path) {
    std::error_code ignored;  // opening the file reports the cause
    if (path == "-" || !std::filesystem::is_directory(path, ignored))
        return path;
    if (std::filesystem::status(path / "data", ignored).type() == std::filesystem::file_type::not_found)
        throw Error(Tr::tr("it is a folder, and not one that perf recorded into"));
    return path / "data";
}

Recording readByContent(const Path& path, const LoadOptions& options, Progress& progress) {
    constexpr std::size_t sniffedSize = 1 << 16;
    Input input = Input::open(mainFileOf(path), progress);
    const std::vector<std::byte> start = input.bytesAt(0, sniffedSize);
    if (start.empty())
        throw Error(input.endedEarly() ? Tr::tr("its compressed data is cut short or damaged") : Tr::tr("it is empty"));
    if (looksLikePerfData(start))
        return loadPerfData(std::move(input), path, options, progress);
    if (looksLikeFolded(start))
        return readFolded(std::move(input), progress);
    throw Error(Tr::tr("it is not a profile: neither perf.data nor folded stacks in UTF-8"));
}

}  // namespace

Recording openRecording(const Path& path, const LoadOptions& options, Progress& progress) {
    try {
        return readByContent(path, options, progress);
    } catch (const Error& error) {
        if (path == "-")
            throw Error(Tr::tr("Cannot read standard input: %1").arg(describe(error)));
        throw Error(Tr::tr("Cannot open %1: %2").arg(toQString(path), describe(error)));
    }
}

}  // namespace ember
