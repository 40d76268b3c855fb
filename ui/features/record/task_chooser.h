#pragma once

#include "core/capture/host/process_list.h"
#include "core/jobs/latest_job.h"

#include <QSortFilterProxyModel>
#include <QStandardItemModel>
#include <QWidget>

class QLabel;
class QLineEdit;
class QTreeView;

namespace ember {

// A machine's processes, busiest first, to search and choose from. A process expands into its threads.
class TaskChooser : public QWidget {
    Q_OBJECT
public:
    struct Choice {
        QList<Pid> processes;
        QList<Pid> threads;
    };

    TaskChooser();

    void setHost(const Host& host);  // queried only while the list is visible
    const Choice& choice() const { return m_choice; }
    void setChoice(const Choice& choice);

signals:
    void choiceChanged();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void listThreads(const QModelIndex& shown);
    void fill(QStandardItem& parent, const std::vector<RunningTask>& tasks);
    void takeSelection();
    void showChoice();

    Host m_host;
    Choice m_choice;
    bool m_isFilling = false;
    QStandardItemModel m_tasks;
    QSortFilterProxyModel m_matches;
    QLineEdit* m_search;
    QTreeView* m_list;
    QLabel* m_state;
    LatestJob m_listing;
};

}  // namespace ember
