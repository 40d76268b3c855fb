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
void printParagraphs(const QStringList& paragraphs);  // those that are not empty

// Throws a UsageError if `output` is a terminal, which bytes that are no text would garble.
void refuseTerminal(const std::filesystem::path& output);

// How long a function's name may be: on a terminal it is shortened, and otherwise whole, which is 0.
qsizetype nameLengthForOutput();

// To standard error, on a line of its own and without control characters.
void printNote(const QString& message);
void printWarning(const QString& message);

// Shows work that takes more than a moment on standard error, if that is a terminal, and leaves no trace.
class ProgressLine {
public:
    explicit ProgressLine(const Progress& progress);

private:
    std::jthread m_painter;
};

}  // namespace ember
