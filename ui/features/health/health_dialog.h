#pragma once

#include "core/features/health/health.h"
#include "ui/kit/path_chooser.h"
#include "ui/session/session.h"

#include <QDialog>

class QScrollArea;

namespace ember {

class DiagnosticView;

// Lists the problems of a session's recording, and updates as they are fixed.
class HealthDialog : public QDialog {
    Q_OBJECT

public:
    HealthDialog(Session& session, QWidget* parent);

signals:
    void settingsRequested();

private:
    void refresh();
    void showProblems(const Profile& profile, DiagnosticView& view);
    QLayout* makeModuleRow(const Profile& profile, const ModuleCost& cost, bool canLocate);
    void locate(const Module& module, PathKind kind);

    Session* m_session;
    QScrollArea* m_content;
    QPushButton* m_download;
};

}  // namespace ember
