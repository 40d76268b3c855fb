#include "ui/window/command_line.h"

#include "core/capture/shell_words.h"
#include "core/present/filter_text.h"
#include "ui/state/symbol_settings.h"

#include <QFileInfo>

namespace ember {

QString commandLineFor(const Profile& profile, const ViewPage& view) {
    const QStringList command = view.command();
    const auto absolute = [](const Path& path) {
        return path == "-" ? "-" : QFileInfo(toQString(path)).absoluteFilePath();
    };
    const std::vector<Path>& paths = profile.document()->opened().paths;
    QStringList merging{"emberscope-cli", "merge"};
    for (const Path& path : paths)
        merging << absolute(path);
    QStringList words{"emberscope-cli", command.front()};
    if (const auto& baseline = profile.document()->baseline(); baseline && command.front() == "diff") {
        words << absolute(baseline->paths.front());
        if (profile.compared() && profile.compared()->comparison().basis() == Basis::Shares)
            words << "--shares";
    }
    words << (paths.size() > 1 ? "-" : absolute(paths.front()));
    words << command.mid(1) << optionsFor(profile.recording(), view.filterForCommand(profile));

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
    return (paths.size() > 1 ? joinWords(merging << "-o" << "-") + " | " : QString()) + joinWords(words);
}

}  // namespace ember
