#pragma once

#include "ui/session/session.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace ember {

class ElidedLabel;

// A one-line prompt for the text of a filter step. An error is shown beside the field, and changes nothing.
class StepField : public QWidget {
    Q_OBJECT

public:
    // Throws an Error for invalid text.
    using Parse = std::function<FilterStep(const QString&)>;

    explicit StepField(Session& session);

    void ask(const QString& prompt, const QString& example, Parse parse);

signals:
    void finished();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void apply();
    void finish();

    Session* m_session;
    QLabel* m_prompt;
    QLineEdit* m_field;
    ElidedLabel* m_error;
    Parse m_parse;
};

}  // namespace ember
