#include "app/cli/terminal.h"

#include "app/options/syntax.h"
#include "core/base/output_file.h"
#include "core/table/plain_text.h"

#include <unistd.h>

#include <condition_variable>
#include <iostream>

namespace ember {
namespace {

constexpr const char* clearLine = "\r\x1b[K";

QString describeProgress(const Progress& progress) {
    const std::optional<double> download = progress.download();
    const auto percent = static_cast<int>(100 * download.value_or(progress.fraction()));
    if (download)
        return Tr::tr("Downloading symbols… %1%").arg(percent);
    if (progress.stage() != Progress::Stage::Reading)
        return Tr::tr("Resolving symbols… %1%").arg(percent);
    return percent == 0 ? Tr::tr("Reading…") : Tr::tr("Reading… %1%").arg(percent);  // a pipe has no known end
}

void paintUntilStopped(const std::stop_token& stop, const Progress& progress) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any sleeper;
    while (!sleeper.wait_for(lock, stop, std::chrono::milliseconds(200), [&] { return stop.stop_requested(); }))
        std::cerr << clearLine + describeProgress(progress).toStdString();
    std::cerr << clearLine;
}

}  // namespace

void printResult(std::string_view text) {
    writeOutput("-", text);
}

void printResult(const QString& text) {
    printResult(text.toStdString());
}

void printResult(const TableOutput& output) {
    printResult(output.bytes());
}

void printParagraphs(const QStringList& paragraphs) {
    TableOutput output(TableFormat::Text);
    for (const QString& paragraph : paragraphs)
        output.paragraph(paragraph);
    printResult(output);
}

void refuseTerminal(const std::filesystem::path& output) {
    if (output == "-" && ::isatty(STDOUT_FILENO) != 0)
        throw UsageError(Tr::tr("Cannot write a binary format to a terminal. Specify an output file with “-o”."));
}

qsizetype nameLengthForOutput() {
    constexpr qsizetype onTerminal = 70;
    return ::isatty(STDOUT_FILENO) != 0 ? onTerminal : 0;
}

void printNote(const QString& message) {
    for (const QString& line : message.split('\n'))
        std::cerr << printable(line).toStdString() + '\n';
}

void printWarning(const QString& message) {
    printNote(Tr::tr("Warning: %1").arg(message));
}

void printStatus(const QString& status) {
    if (::isatty(STDERR_FILENO) != 0)
        std::cerr << "\r\033[K" + status.toStdString();
}

ProgressLine::ProgressLine(const Progress& progress) {
    if (::isatty(STDERR_FILENO) != 0)
        m_painter = std::jthread(paintUntilStopped, std::cref(progress));
}

}  // namespace ember
