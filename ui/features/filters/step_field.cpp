#include "ui/features/filters/step_field.h"

#include "core/query/filter/filter_text.h"
#include "ui/kit/labels.h"
#include "ui/kit/layouts.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace ember {

StepField::StepField(Session& session)
    : m_session(&session), m_prompt(plainLabel()), m_field(new QLineEdit), m_error(new ElidedLabel(&Theme::danger)) {
    m_field->setObjectName("stepField");
    m_field->setFixedWidth(32 * fontMetrics().horizontalAdvance('x'));
    m_error->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    setLayout(makeRow({}, {m_prompt, m_field, {m_error, 1}}));
    hide();

    connect(m_field, &QLineEdit::returnPressed, this, &StepField::apply);
    connect(m_field, &QLineEdit::textEdited, m_error, &QLabel::clear);
    connect(&session, &Session::documentChanged, this, [this] {
        if (isVisible())
            finish();
    });
}

void StepField::ask(const QString& prompt, const QString& example, Parse parse) {
    m_parse = std::move(parse);
    m_prompt->setText(prompt);
    m_error->clear();
    m_field->clear();
    m_field->setAccessibleName(prompt);
    m_field->setPlaceholderText(example);
    show();
    m_field->setFocus();
}

void StepField::apply() {
    try {
        if (!m_field->text().isEmpty()) {
            const FilterStep step = m_parse(m_field->text());
            checkStep(m_session->profile()->recording(), m_session->view().filter.event, step);
            m_session->addStep(step);
        }
        finish();
    } catch (const Error& error) {
        m_error->setText(describe(error));
    }
}

void StepField::finish() {
    hide();
    emit finished();
}

void StepField::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        finish();
    else
        QWidget::keyPressEvent(event);
}

}  // namespace ember
