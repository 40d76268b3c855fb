#include "core/capture/python/python_functions.h"

#include "core/capture/cache/kept_files.h"
#include "core/symbols/live_process.h"

#include <QCryptographicHash>

namespace ember {
namespace {

// Python 3.8 has its script as it was typed. `<string>` is no file.
std::string absoluteFileOf(const PythonCode& code, const PythonProcess& process) {
    if (code.file.empty() || code.file.starts_with('<') || code.file.starts_with('/'))
        return code.file.starts_with('/') ? Path(code.file).lexically_normal().native() : code.file;
    return (process.facts.firstFolder / code.file).lexically_normal();
}

}  // namespace

std::uint64_t PythonFunctions::addressOf(const PythonFrame& frame, const PythonSample& sample,
                                         const SearchPaths& paths) {
    constexpr std::size_t maxCodes = 100'000;
    if (m_numberOfCode.size() > maxCodes)
        m_numberOfCode.clear();
    const auto [known, isNew] = m_numberOfCode.try_emplace(frame.code);
    if (isNew) {
        const std::string file = absoluteFileOf(*frame.code, *sample.process);
        known->second = numberOf({.firstLine = frame.code->firstLine,
                                  .name = frame.code->name,
                                  .file = file,
                                  .md5 = file.starts_with('/') ? checksumOf(file, sample, paths) : ""});
    }
    return ScriptLine{known->second, frame.code->lines.at(frame.offset)}.address();
}

std::uint64_t PythonFunctions::addressOfMarker(std::string_view name) {
    return ScriptLine{numberOf({.name = std::string(name)})}.address();
}

// Past the last number, functions stay unnamed.
std::uint32_t PythonFunctions::numberOf(ScriptFunctionRecord function) {
    if (m_numbers.size() == ScriptLine::limit)
        return ScriptLine::limit;
    const auto [known, isNew] =
        m_numbers.try_emplace({function.firstLine, function.name, function.file}, m_numbers.size());
    function.number = known->second;
    if (isNew)
        m_describe(function);
    return known->second;
}

// An installed file is not copied, unless it is a container's.
const std::string& PythonFunctions::checksumOf(const Path& file, const PythonSample& sample, const SearchPaths& paths) {
    constexpr std::size_t largestSource = 32 << 20;
    const auto [known, isNew] = m_checksums.try_emplace(file.native());
    if (!isNew)
        return known->second;
    const PythonProcess::Facts& process = sample.process->facts;
    const std::optional<File> source = File::openIfRegular(
        process.sharesOurFiles ? file : procFolderOf(sample.thread) / "root" / file.relative_path());
    const std::optional<FileStamp> stamp = source ? FileStamp::of(*source) : std::nullopt;
    if (!stamp || stamp->size == 0 || stamp->size > largestSource || stamp->modified > process.start)
        return known->second;
    try {
        const std::string text = source->readAll(largestSource);
        known->second = QCryptographicHash::hash(QByteArrayView(text), QCryptographicHash::Md5).toHex().toStdString();
        if (const Path kept = paths.site().keptSource({}, file);
            m_keepsSources && !kept.empty() && (!isInstalledSource(file.native()) || !process.sharesOurFiles))
            storeInCache(kept, text, paths.progress());
    } catch (const Error&) {  // it is still found while it stays as it is
        paths.progress().throwIfCancelled();
    }
    return known->second;
}

}  // namespace ember
