#pragma once

#include "ui/features/record/record_fields.h"

#include <QWidget>

class QTabBar;

namespace ember {

class TaskChooser;

// What to measure, and where: a program to launch, running processes, or the whole system.
class TargetForm : public QWidget {
    Q_OBJECT
public:
    explicit TargetForm(RecordFields& fields);

    Host host() const;
    bool isTypingHost() const;      // half a name is not to be connected to
    QString whatIsMissing() const;  // empty once there is something to measure

private:
    enum Kind : std::uint8_t { Launch, Attach, WholeSystem };

    QWidget* makeLaunchPage();
    QWidget* makeSystemPage();
    void read(RecordSettings& settings) const;
    void showSettings(const RecordSettings& settings);
    void showKind();
    void chooseProgram();

    QTabBar* m_kind;
    QLineEdit* m_host;
    QLineEdit* m_command;
    TaskChooser* m_tasks;
    QLineEdit* m_cpus;
    QLineEdit* m_cgroup;
    QLineEdit* m_timingCommand;
    std::array<QWidget*, 3> m_pages;
};

}  // namespace ember
