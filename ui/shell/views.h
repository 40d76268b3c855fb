#pragma once

#include <QObject>

class QMenu;

namespace ember {

class Exporter;
class ProfilePage;
class Search;
class Session;
class SourceSettings;

// Fills a ProfilePage, which owns it, with the views and panels, leads from one to another, and lists them in a menu.
class Views : public QObject {
    Q_OBJECT

public:
    Views(ProfilePage& page, Session& session, Search& search, SourceSettings& sources, Exporter& exporter,
          QMenu& menu);

signals:
    void viewChosen();  // in the menu
    void settingsRequested();
    void healthRequested();
    void waitRecordingRequested();
    void searchResetRequested();
};

}  // namespace ember
