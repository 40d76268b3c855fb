#include "ui/window/command_line.h"

#include "core/capture/shell_words.h"
#include "core/present/filter_text.h"
#include "ui/state/symbol_settings.h"

#include <QFileInfo>

namespace ember {

QString commandLineFor(const Profile& profile, const QStringList& command) {
    const auto absolute = [](const Path& path) {
        return path == "-" ? "-" : QFileInfo(toQString(path)).absoluteFilePath();
    };
    QStringList words{"emberscope-cli", command.front(), absolute(profile.document()->path())};
    words << command.mid(1) << optionsFor(profile.recording(), profile.filter());

    const auto addPath = [&](const char* option, const Path& path) {
        if (QFileInfo::exists(toQString(path)))
            words << option << absolute(path);
    };
    const SymbolSearch symbols = withStoredSearch(profile.document()->symbols());
    addPath("--sysroot", symbols.sysroot);
    addPath("--kallsyms", symbols.kallsyms);
    for (const Path& folder : symbols.folders)
        addPath("--symbol-path", folder);
    if (symbols.usesDebuginfod)
        words << "--debuginfod";
    return joinWords(words);
}

}  // namespace ember
