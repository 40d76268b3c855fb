#include "ui/session/symbol_settings.h"

#include "core/symbols/debuginfod.h"

#include <QSettings>

namespace ember {
namespace {

constexpr auto foldersKey = "symbols/folders";
constexpr auto debuginfodKey = "symbols/debuginfod";

}  // namespace

SymbolSearch storedSymbolSearch() {
    const QSettings settings;
    SymbolSearch search{.usesDebuginfod = settings.value(debuginfodKey).toBool()};
    for (const QString& folder : settings.value(foldersKey).toStringList())
        search.folders.push_back(toPath(folder));
    return search;
}

void storeSymbolSearch(const SymbolSearch& search) {
    QStringList folders;
    for (const Path& folder : search.folders)
        folders.append(toQString(folder));
    folders.removeDuplicates();
    QSettings settings;
    settings.setValue(foldersKey, folders);
    settings.setValue(debuginfodKey, search.usesDebuginfod);
}

SymbolSearch withStoredSearch(SymbolSearch own) {
    const SymbolSearch stored = storedSymbolSearch();
    own.folders.insert(own.folders.end(), stored.folders.begin(), stored.folders.end());
    own.usesDebuginfod |= stored.usesDebuginfod && !debuginfodServers().isEmpty();
    return own;
}

}  // namespace ember
