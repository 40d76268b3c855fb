#pragma once

#include "core/capture/host/perf_access.h"
#include "ui/features/record/form_fields.h"

#include <QWidget>

namespace ember {

// The choice of what to record: one of the preset questions, or custom events.
class QuestionChoice : public QWidget {
    Q_OBJECT
public:
    QuestionChoice(FormFields& fields, Sampling& sampling);

    void setAccess(const PerfAccess& access);  // disables the questions that it does not permit
    void setQuestion(Question question);
    void setEvents(const QStringList& events);

private:
    void chooseEvents();

    QComboBox* m_choice;
    PerfAccess m_access;
};

}  // namespace ember
