#pragma once

#include "core/capture/record_plan.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace ember {

class CommandBox;

// What to record: a command, and folded away below it the options and the perf command that they make.
class RecordForm : public QWidget {
    Q_OBJECT
public:
    explicit RecordForm(QWidget* parent);

    void setAccess(const PerfAccess& access);
    void setCommand(const QStringList& command);
    void setEvents(const QStringList& events);
    // Throws an Error if the command cannot be split into words.
    RecordSettings settings() const;

private:
    QLayout* makeCommandRow();
    QWidget* makeOptions();
    void offerEvents();
    void chooseEvents();
    void chooseProgram();
    void chooseFolder();
    void showPlan();

    PerfAccess m_access;
    QStringList m_ownEvents;
    QLineEdit* m_command;
    QLineEdit* m_folder;
    QComboBox* m_event;
    QSpinBox* m_frequency;
    QComboBox* m_stacks;
    CommandBox* m_perfCommand;
    QLabel* m_notes;
};

}  // namespace ember
