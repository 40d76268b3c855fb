#pragma once

#include "core/base/progress.h"

#include <QStringList>

#include "core/table/table_output.h"
#include <filesystem>
#include <thread>

namespace ember {

// To standard output. Throws an Error if it cannot be written.
void printResult(std::string_view text);
void printResult(const QString& text);
void printResult(const TableOutput& output);
void printParagraphs(const QStringList& paragraphs);  // skips empty ones

// Throws a UsageError if `output` is a terminal, which binary data would garble.
void refuseTerminal(const std::filesystem::path& output);

// The width to which function names are shortened on a terminal; otherwise 0, for no limit.
qsizetype nameLengthForOutput();

// To standard error, on a line of its own and without control characters.
void printNote(const QString& message);
void printWarning(const QString& message);
// Replaces the last status, if standard error is a terminal. An empty one erases it.
void printStatus(const QString& status);

// Shows the progress of slow work on standard error, if that is a terminal, and erases it afterwards.
class ProgressLine {
public:
    explicit ProgressLine(const Progress& progress);

private:
    std::jthread m_painter;
};

}  // namespace ember
