#pragma once

#include "core/base/run_files.h"

#include <QDialog>

class QLabel;
class QPushButton;
class QTreeWidget;

namespace ember {

class DiagnosticView;

// Lists the runs that were recorded in the GUI, to open, compare or delete them.
class RunsDialog : public QDialog {
    Q_OBJECT

public:
    explicit RunsDialog(QWidget* parent);

    // The number of runs and their total size; empty if there are none.
    static QString summary();

signals:
    void openingRequested(const QString& path, const QString& baseline);  // the baseline may be empty
    void runsDeleted();

private:
    QWidget* makeButtons();
    void fill();
    std::vector<RunFile> selectedRuns() const;
    void enableButtons();
    void openSelected();
    void askToDelete();
    void remove(const std::vector<RunFile>& runs);

    std::vector<RunFile> m_runs;
    QLabel* m_summary;
    QTreeWidget* m_list;
    DiagnosticView* m_failure;
    QPushButton* m_open = nullptr;
    QPushButton* m_compare = nullptr;
    QPushButton* m_delete = nullptr;
};

}  // namespace ember
