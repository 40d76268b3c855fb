#pragma once

#include "core/capture/host/perf_access.h"
#include "ui/features/record/form_fields.h"

#include <QWidget>

namespace ember {

// What the user wants to know: one of the usual questions, or events of their own choice.
class QuestionChoice : public QWidget {
    Q_OBJECT
public:
    QuestionChoice(FormFields& fields, Sampling& sampling);

    void setAccess(const PerfAccess& access);  // greys out what it cannot answer
    void setQuestion(Question question);
    void setEvents(const QStringList& events);

private:
    void chooseEvents();

    QComboBox* m_choice;
    PerfAccess m_access;
};

}  // namespace ember
