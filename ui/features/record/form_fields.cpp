#include "ui/features/record/form_fields.h"

#include "core/capture/host/shell_words.h"
#include "ui/kit/controls.h"
#include "ui/kit/drop_down.h"
#include "ui/kit/layouts.h"

#include <QCheckBox>
#include <QDir>
#include <QSpinBox>

namespace ember {

FormFields::FormFields() {
    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(300);
    m_typingPause.callOnTimeout(this, &FormFields::edited);
}

void FormFields::read() const {
    for (const Binding& binding : m_bindings)
        binding.read();
}

void FormFields::show(const QWidget& part) const {
    for (const Binding& binding : m_bindings) {
        if (part.isAncestorOf(binding.field))
            binding.show();
    }
}

FormFields::TimingFields FormFields::timing(Timing& timing) {
    const TimingFields fields{seconds("delay", timing.delay, tr("immediately")),
                              seconds("duration", timing.duration, tr("until it exits or is stopped"))};
    fields.delay->setAccessibleName(tr("Delay"));
    fields.duration->setAccessibleName(tr("Duration"));
    return fields;
}

QLineEdit* FormFields::line(const char* name, const QString& unset, const std::function<void(const QString&)>& take,
                            const std::function<QString()>& text) {
    auto* field = new QLineEdit;
    field->setPlaceholderText(unset);
    return bind(name, field, &QLineEdit::textChanged, [=] { take(field->text()); }, [=] { field->setText(text()); });
}

QLineEdit* FormFields::text(const char* name, QString& value, const QString& unset) {
    return line(name, unset, [&value](const QString& typed) { value = typed.trimmed(); }, [&value] { return value; });
}

QLineEdit* FormFields::path(const char* name, QString& value, const QString& unset, const Host* host) {
    const auto take = [&value, host](const QString& typed) {
        value = typed;
        if (typed == "~" || typed.startsWith("~/"))  // ssh starts in the home directory
            value.replace(0, 1, host && host->isRemote() ? "." : QDir::homePath());
    };
    return line(name, unset, take, [&value] { return value; });
}

QLineEdit* FormFields::words(const char* name, QStringList& value, const QString& unset) {
    return line(
        name, unset, [&value](const QString& typed) { value = splitWords(typed); },
        [&value] { return joinWords(value); });
}

QCheckBox* FormFields::flag(const char* name, bool& value, const QString& label) {
    auto* box = new QCheckBox(label);
    box->setChecked(value);
    return bind(
        name, box, &QCheckBox::toggled, [&value, box] { value = box->isChecked(); },
        [&value, box] { box->setChecked(value); });
}

QSpinBox* FormFields::number(const char* name, std::optional<int>& value, int most, const QString& unset) {
    auto* box = new QSpinBox;
    box->setMaximum(most);
    box->setSpecialValueText(unset);
    return bind(
        name, box, &QSpinBox::valueChanged,
        [&value, box] { value = box->value() > 0 ? std::optional(box->value()) : std::nullopt; },
        [&value, box] { box->setValue(value.value_or(0)); });
}

QWidget* FormFields::seconds(const char* name, std::optional<std::chrono::milliseconds>& value, const QString& unset) {
    using Seconds = std::chrono::duration<double>;
    auto* box = new QDoubleSpinBox;
    box->setDecimals(1);
    box->setMaximum(Seconds(std::chrono::weeks(1)).count());
    box->setSuffix(tr(" s"));
    box->setSpecialValueText(unset);
    const auto take = [&value, box] {
        value.reset();
        if (box->value() > 0)
            value = std::chrono::round<std::chrono::milliseconds>(Seconds(box->value()));
    };
    return bind(name, box, &QDoubleSpinBox::valueChanged, take,
                [&value, box] { box->setValue(value ? Seconds(*value).count() : 0); });
}

QLayout* sideBySide(QWidget* left, QWidget* right) {
    QBoxLayout* row = makeRow({.gap = 10});
    for (QWidget* half : {left, right}) {
        half->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        row->addWidget(half, 1);
    }
    return row;
}

QComboBox* makeChoice(const QString& accessibleName, const QStringList& items) {
    auto* choice = new DropDown;
    choice->setAccessibleName(accessibleName);
    choice->addItems(items);
    return choice;
}

QLayout* withButton(QWidget* field, const char* name, const QString& text, const std::function<void()>& clicked) {
    QPushButton* button = makeButton(name, text, clicked);
    button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    return makeRow({.gap = 6}, {{field, 1}, button});
}

}  // namespace ember
