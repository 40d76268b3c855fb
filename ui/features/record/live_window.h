#pragma once

#include "core/capture/record/live_profile.h"
#include "core/jobs/latest_job.h"
#include "ui/features/flame/flame_scene.h"

#include "core/table/column_table.h"
#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;

namespace ember {

class Banner;
class ProfileTable;
class StandaloneFlame;

// `top` in the GUI: the flame graph and functions of the last few seconds. Closing it stops perf.
class LiveWindow : public QWidget {
    Q_OBJECT
public:
    // Throws an Error if perf cannot start.
    LiveWindow(const Preflight& preflight, QWidget* parent);

signals:
    void exploringRequested(const QString& path);

private:
    struct Picture {
        FlameScene scene;
        ColumnTable table;
    };

    QWidget* makeBar();
    void connectViews();
    void take(const Recording& recording);
    void listEvents(const Recording& recording);
    void draw();
    void showPicture(Picture picture);
    void end(const QString& failure);
    void explore();
    void chooseFile();
    bool save(const QString& path);

    Banner* m_banner;
    QComboBox* m_event;
    QComboBox* m_window;
    QLabel* m_summary;
    QPushButton* m_freeze = nullptr;
    QPushButton* m_stop = nullptr;
    StandaloneFlame* m_graph;
    ProfileTable* m_table;

    std::shared_ptr<const Document> m_document;
    std::string m_chosenEvent;  // by name, since each refresh has its own list; empty for the default
    LatestJob m_drawing;
    LiveProfile m_live;
};

}  // namespace ember
