#include "core/features/source/code_text.h"

#include "core/query/error_text.h"
#include "core/table/plain_text.h"
#include "core/table/short_names.h"
#include "core/table/units.h"

namespace ember {
namespace {

QString labelOf(const Assembly& assembly, const CodeFrame& frame) {
    return lineLabel({assembly.files[frame.line.file].path, frame.line.number});
}

}  // namespace

QString formatAddress(std::uint64_t address) {
    return "0x" + QString::number(address, 16);
}

QString lineLabel(const SourceLine& line) {
    if (line.file.empty() || line.number == 0)
        return {};
    return printable(Path(line.file).filename().native()) + ':' + QString::number(line.number);
}

QString displayedSource(const QString& line) {
    constexpr qsizetype tabWidth = 8;
    constexpr qsizetype longest = 1000;
    QString text;
    for (const QChar character : QStringView(line).left(longest)) {
        if (character == '\t')
            text.resize(((text.size() / tabWidth) + 1) * tabWidth, ' ');
        else
            text += character == '\f' ? ' ' : character;
    }
    return printable(line.size() > longest ? text + "…" : text);
}

std::span<const FunctionCost> notableCallees(const CodeCost& cost) {
    constexpr std::size_t most = 3;
    const auto slight = std::ranges::find_if(
        cost.callees, [&](const FunctionCost& callee) { return callee.weight < cost.in(0).total / 20; });
    return std::span(cost.callees).first(std::min<std::size_t>(slight - cost.callees.begin(), most));
}

QString instructionText(const AssemblyRow& row, qsizetype nameLength) {
    constexpr qsizetype mnemonicWidth = 7;
    const QString text = printable(row.text);
    const auto length = qsizetype(mnemonicOf(row.text).size());
    const QString aligned =
        length >= text.size() ? text : text.left(length).leftJustified(mnemonicWidth) + text.mid(length);
    const std::string& name = row.targetName.empty() ? row.variable : row.targetName;
    return name.empty() ? aligned : aligned + " <" + nameWithin(name, nameLength) + '>';
}

QString originOf(const Assembly& assembly, const AssemblyRow& row) {
    if (!row.ownFrame)
        return {};
    QStringList parts{labelOf(assembly, row.frames[*row.ownFrame])};
    for (const CodeFrame& frame : std::span(row.frames).subspan(*row.ownFrame + 1))
        parts.append(nameWithin(assembly.functions[frame.function].name, remarkNameLength));
    parts.removeAll(QString());
    return parts.join(" › ");
}

QStringList inlineChainOf(const Assembly& assembly, const AssemblyRow& row) {
    QStringList chain;
    for (const CodeFrame& frame : row.frames) {
        const QString label = labelOf(assembly, frame);
        chain.append(printable(assembly.functions[frame.function].name) + (label.isEmpty() ? "" : " (" + label + ')'));
    }
    return chain;
}

QString partTitle(const Assembly& assembly, std::uint32_t part, qsizetype nameLength) {
    const auto& [fullName, isCold, isOuterFunction] = assembly.parts[part];
    const QString name = nameWithin(fullName, nameLength);
    if (isOuterFunction)
        return (isCold ? Tr::tr("Inlined in the cold part of %1") : Tr::tr("Inlined in %1")).arg(name);
    if (isCold)
        return Tr::tr("Cold part of %1, split off by the compiler as unlikely to run").arg(name);
    return assembly.parts.size() > 1 ? name : QString();
}

QString sourceWarning(const AnnotatedFile& file) {
    const QString found = printable(file.text.path.native());
    switch (file.text.status) {
    case SourceText::Status::Differs:
        return Tr::tr("%1 differs from the source that was compiled (checksum mismatch). Costs may be shown on the "
                      "wrong lines.")
            .arg(found);
    case SourceText::Status::Newer:
        return Tr::tr("%1 is newer than the binary. If it has been edited, costs may be shown on the wrong lines.")
            .arg(found);
    case SourceText::Status::Recorded:
        return Tr::tr("%1 has changed since it was recorded. This is the recorded version.").arg(found);
    case SourceText::Status::Missing:
        return Tr::tr("Source file %1 was not found.").arg(printable(file.file.path));
    case SourceText::Status::Refused:
        return Tr::tr("Cannot show source file %1: %2.").arg(found, file.text.refusal);
    case SourceText::Status::Found:
        break;
    }
    if (!file.lines.empty() && file.lines.rbegin()->first > file.text.lines.size())
        return Tr::tr("%1 is shorter than the source that was compiled. Costs may be shown on the wrong lines.")
            .arg(found);
    return {};
}

QString whyNoLines(const Recording& recording, const Annotation& annotation) {
    const Weight weight = annotation.withoutLine.in(0).total;
    const Module& module = recording.moduleOf(annotation.function);
    if (!annotation.files.empty()) {
        return weight == 0 ? QString()
                           : Tr::tr("%1 of this function’s cost is in code for which the compiler gave no line number.")
                                 .arg(formatPercent(weight, annotation.whole.in(0).total));
    }
    if (annotation.assembly.rows.empty())  // the missing assembly has the same cause
        return {};
    if (module.isGenerated())
        return Tr::tr("Generated code is shown as assembly only.");
    return (isPackaged(module.path)
                ? Tr::tr("%1 has no line information. Install its debug package, or turn on debuginfod.")
                : Tr::tr("%1 has no line information for this function. Build it with -g."))
        .arg(moduleLabel(module));
}

QString noteOnEstimates(const Recording& recording, const Annotation& annotation) {
    const auto estimated =
        std::ranges::find_if(annotation.events, [&](EventId event) { return isEstimated(recording.events()[event]); });
    return estimated == annotation.events.end() ? QString() : explainEstimates(recording.events()[*estimated]);
}

QString skidNote(const Event& event) {
    if (!event.hasSkid)
        return {};
    if (event.unit == Unit::Time)
        return Tr::tr("Skid: timer samples land one or two instructions after the slow one.");
    return Tr::tr("Skid: samples land a few instructions after the one that caused the event. If the CPU supports it, "
                  "add “:pp” to the event for precise sampling.");
}

}  // namespace ember
