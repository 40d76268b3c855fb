#pragma once

#include "ui/session/session.h"

#include "core/formats/file_formats.h"
#include "core/table/table_output.h"
#include <QActionGroup>

class QIODevice;

namespace ember {

class FlamePage;
class ProfilePage;
class SaveBar;
class SourceSettings;

// The actions that write a session's profile to a file, which they do in the background.
class Exporter : public QActionGroup {
    Q_OBJECT

public:
    Exporter(const Session& session, const SourceSettings& sources, SaveBar& saveBar, QWidget* window);

    void follow(ProfilePage& page);  // exports follow what it shows
    QAction* saveAction() const { return m_save; }
    QList<QAction*> graphActions() const { return m_graphs; }
    QList<QAction*> tableActions() const { return m_tables; }
    void setProfileOnScreen(bool isOnScreen);

private:
    using Writer = std::function<void(const Profile& profile, QIODevice& out, Progress& progress)>;

    QAction* addExport(const char* name, const QString& title, const std::function<void()>& ask);
    void askWhereToExport(const FormatWriter& writer);
    void askWhereToExport(TableFormat format, const QString& fileType, const QString& suffix);
    void askWhereToSave(const FormatWriter& writer);
    void run(const Path& path, const FormatWriter& writer, const ExportOptions& options);
    QString suggestedName(const QString& suffix) const;
    void run(const Path& path, bool isSaving, const Writer& write);
    void updateEnabled();

    const Session* m_session;
    const SourceSettings* m_sources;
    SaveBar* m_saveBar;
    QWidget* m_window;
    ProfilePage* m_page = nullptr;
    const FlamePage* m_flame = nullptr;
    QAction* m_save = nullptr;
    QList<QAction*> m_graphs;
    QList<QAction*> m_tables;
    bool m_isProfileOnScreen = false;
};

// What the widget shows, as a PNG.
QByteArray pngOf(QWidget& widget);

}  // namespace ember
