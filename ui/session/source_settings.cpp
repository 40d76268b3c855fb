#include "ui/session/source_settings.h"

namespace ember {
namespace {

constexpr auto mappingsKey = "source/mappings";  // FROM, TO, FROM, TO…
constexpr auto syntaxKey = "source/syntax";
constexpr auto editorKey = "source/editor";

}  // namespace

std::vector<SourceMapping> SourceSettings::mappings() const {
    const QStringList paths = m_settings.value(mappingsKey).toStringList();
    std::vector<SourceMapping> stored;
    for (qsizetype index = 0; index + 1 < paths.size(); index += 2)
        stored.push_back({toPath(paths[index]), toPath(paths[index + 1])});
    return stored;
}

void SourceSettings::setMappings(const std::vector<SourceMapping>& mappings) {
    QStringList paths;
    for (const auto& [from, to] : mappings)
        paths << toQString(from) << toQString(to);
    m_settings.setValue(mappingsKey, paths);
    emit changed();
}

void SourceSettings::learn(const SourceMapping& mapping) {
    std::vector<SourceMapping> all = mappings();
    std::erase(all, mapping);
    all.insert(all.begin(), mapping);
    setMappings(all);
}

AssemblySyntax SourceSettings::syntax() const {
    return m_settings.value(syntaxKey) == "intel" ? AssemblySyntax::Intel : AssemblySyntax::Att;
}

void SourceSettings::setSyntax(AssemblySyntax syntax) {
    m_settings.setValue(syntaxKey, syntax == AssemblySyntax::Intel ? "intel" : "att");
    emit changed();
}

QString SourceSettings::editor() const {
    return m_settings.value(editorKey).toString();
}

void SourceSettings::setEditor(const QString& command) {
    m_settings.setValue(editorKey, command);
}

AnnotateOptions SourceSettings::optionsFor(const Profile& profile) const {
    AnnotateOptions options{{profile.document()->symbols().sysroot, m_ofThisRun}, syntax()};
    std::ranges::copy(mappings(), std::back_inserter(options.sources.mappings));
    return options;
}

}  // namespace ember
