#include "ui/shell/command_line.h"

#include "core/capture/host/shell_words.h"
#include "core/query/filter/default_event.h"
#include "core/query/filter/filter_text.h"
#include "ui/session/user_settings.h"

#include <QDir>

namespace ember {
namespace {

QString absolutePathOf(const Path& path) {
    return path == "-" ? "-" : QFileInfo(toQString(path)).absoluteFilePath();
}

QStringList symbolOptionsOf(const Document& document) {
    QStringList words;
    const auto addPath = [&](const char* option, const Path& path) {
        if (QFileInfo::exists(toQString(path)))
            words << option << absolutePathOf(path);
    };
    const SymbolSearch symbols = withStoredSearch(document.symbols());
    addPath("--sysroot", symbols.sysroot);
    addPath("--kallsyms", symbols.kallsyms);
    for (const Path& folder : symbols.folders)
        addPath("--symbol-path", folder);
    if (symbols.usesDebuginfod)
        words << "--debuginfod";
    return words;
}

// The start of a shell pipeline that merges the files. Sources may be named by path, so paths stay as they were given.
QString mergingOf(const std::vector<Path>& paths, const Document& document, const QStringList& command) {
    QStringList words{"emberscope-cli", "merge"};
    for (const Path& path : paths)
        words << (path.native().starts_with('-') ? "./" : "") + toQString(path);
    words << symbolOptionsOf(document);
    if (command.front() == "annotate")
        words << "--with-code";
    for (qsizetype index = 0; (index = command.indexOf("--source-map", index)) >= 0; index += 2)
        words << command.mid(index, 2);
    const QString line = joinWords(words << "-o" << "-");
    if (std::ranges::all_of(paths, &Path::is_absolute))
        return line + " | ";
    return '(' + joinWords({"cd", QDir::currentPath()}) + " && " + line + ") | ";
}

// Even without Just my code, ownership decides which line these commands attribute a cost to.
QStringList ownershipOptionsOf(const Profile& profile, const QString& command) {
    const Ownership& ownership = profile.ownership();
    if (profile.filter().find<JustMyCode>() || ownership == Ownership() ||
        !QStringList{"annotate", "waits", "memory", "info"}.contains(command))
        return {};
    const Recording& recording = profile.recording();
    return optionsFor(recording, {defaultEvent(recording), {JustMyCode{ownership}}}).mid(1) << "--all-code";
}

}  // namespace

QString commandLineFor(const Profile& profile, const ViewPage& view) {
    const Document& document = *profile.document();
    const QStringList command = view.command();
    const bool compares = command.front() == "diff";
    QString merging;
    QStringList words{"emberscope-cli", command.front()};
    const auto addInput = [&](const std::vector<Path>& paths) {
        words << (paths.size() > 1 ? "-" : absolutePathOf(paths.front()));
        if (paths.size() > 1)  // at most one side is merged
            merging = mergingOf(paths, document, command);
    };
    if (compares)
        addInput(document.baseline()->paths);
    addInput(document.opened().paths);
    if (compares && profile.basis() == Basis::Relative)
        words << "--shares";
    const Recording& recording = compares ? profile.recording() : document.opened().recording;
    words << command.mid(1)
          << optionsFor(recording, withoutInapplicableSteps(recording, view.filterForCommand(profile)))
          << ownershipOptionsOf(profile, command.front()) << symbolOptionsOf(document);
    return merging + joinWords(words);
}

}  // namespace ember
