// Text for annotated code, shared by the GUI and the CLI.
#pragma once

#include "core/features/source/annotation.h"

namespace ember {

QString formatAddress(std::uint64_t address);  // 0x11a0
QString lineLabel(const SourceLine& line);     // image.c:41; empty for code without a line

// A source line for display: printable, with tabs expanded, and limited in length.
QString displayedSource(const QString& line);

// The few callees worth noting beside the code. It omits stray interrupts, which can hit any line.
std::span<const FunctionCost> notableCallees(const CodeCost& cost);
constexpr qsizetype remarkNameLength = 40;

// With the operands lined up, and the name of what it calls.
QString instructionText(const AssemblyRow& row, qsizetype nameLength);
// The line of the function's own frame, and the functions that are inlined there.
QString originOf(const Assembly& assembly, const AssemblyRow& row);
// `process_pixel (image.c:41)` for each frame, caller first.
QStringList inlineChainOf(const Assembly& assembly, const AssemblyRow& row);
// Empty for a function that is all in one part.
QString partTitle(const Assembly& assembly, std::uint32_t part, qsizetype nameLength);

// Each is empty if there is nothing to report.
QString sourceWarning(const AnnotatedFile& file);
QString whyNoLines(const Recording& recording, const Annotation& annotation);
QString skidNote(const Event& event);
QString noteOnEstimates(const Recording& recording, const Annotation& annotation);  // in any of its events

}  // namespace ember
