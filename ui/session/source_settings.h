#pragma once

#include "core/features/source/annotation.h"
#include "core/query/profile.h"

#include <QSettings>

namespace ember {

// The settings for finding and showing sources. All are stored, except for mappings from the command line.
class SourceSettings : public QObject {
    Q_OBJECT

public:
    std::vector<SourceMapping> mappings() const;
    void setMappings(const std::vector<SourceMapping>& mappings);
    void learn(const SourceMapping& mapping);  // takes precedence over the others
    void setMappingsOfThisRun(std::vector<SourceMapping> mappings) { m_ofThisRun = std::move(mappings); }

    AssemblySyntax syntax() const;
    void setSyntax(AssemblySyntax syntax);

    QString editor() const;  // empty unless the user has given one
    void setEditor(const QString& command);

    AnnotateOptions optionsFor(const Profile& profile) const;

signals:
    void changed();  // in a way that changes an annotation

private:
    QSettings m_settings;
    std::vector<SourceMapping> m_ofThisRun;
};

}  // namespace ember
