#include "ui/features/record/record_fields.h"

#include "core/capture/host/shell_words.h"
#include "ui/kit/drop_down.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDir>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace ember {

RecordSettings RecordFields::settings() const {
    RecordSettings settings;
    for (const auto& [read, show] : m_ties)
        read(settings);
    return settings;
}

void RecordFields::setSettings(const RecordSettings& settings) {
    for (const auto& [read, show] : m_ties)
        show(settings);
}

QLineEdit* RecordFields::line(const char* name, const QString& unset,
                              const std::function<void(RecordSettings&, const QString&)>& read,
                              const std::function<QString(const RecordSettings&)>& spell) {
    auto* field = new QLineEdit;
    field->setPlaceholderText(unset);
    return add(
        name, field, &QLineEdit::textChanged, [=](RecordSettings& settings) { read(settings, field->text()); },
        [=](const RecordSettings& settings) { field->setText(spell(settings)); });
}

QLineEdit* RecordFields::text(const char* name, Member<QString> member, const QString& unset) {
    return line(
        name, unset, [member](RecordSettings& settings, const QString& text) { settings.*member = text.trimmed(); },
        std::mem_fn(member));
}

// ssh starts in the home folder.
QLineEdit* RecordFields::path(const char* name, Member<QString> member, const QString& unset) {
    const auto read = [member](RecordSettings& settings, QString text) {
        const bool isThere =
            settings.host.isRemote() && (member == &RecordSettings::folder || member == &RecordSettings::input);
        if (text == "~" || text.startsWith("~/"))
            text.replace(0, 1, isThere ? "." : QDir::homePath());
        settings.*member = text;
    };
    return line(name, unset, read, std::mem_fn(member));
}

QLineEdit* RecordFields::words(const char* name, Member<QStringList> member, const QString& unset) {
    return line(
        name, unset, [member](RecordSettings& settings, const QString& text) { settings.*member = splitWords(text); },
        [member](const RecordSettings& settings) { return joinWords(settings.*member); });
}

QCheckBox* RecordFields::flag(const char* name, Member<bool> member, const QString& label) {
    auto* box = new QCheckBox(label);
    return add(
        name, box, &QCheckBox::toggled, [=](RecordSettings& settings) { settings.*member = box->isChecked(); },
        [=](const RecordSettings& settings) { box->setChecked(settings.*member); });
}

QSpinBox* RecordFields::number(const char* name, Member<std::optional<int>> member, int most, const QString& unset) {
    auto* box = new QSpinBox;
    box->setMaximum(most);
    box->setSpecialValueText(unset);
    return add(
        name, box, &QSpinBox::valueChanged,
        [=](RecordSettings& settings) {
            settings.*member = box->value() > 0 ? std::optional(box->value()) : std::nullopt;
        },
        [=](const RecordSettings& settings) { box->setValue((settings.*member).value_or(0)); });
}

QDoubleSpinBox* RecordFields::seconds(const char* name, Member<std::optional<RecordSettings::Duration>> member,
                                      const QString& unset) {
    using Seconds = std::chrono::duration<double>;
    auto* box = new QDoubleSpinBox;
    box->setDecimals(1);
    box->setMaximum(Seconds(std::chrono::weeks(1)).count());
    box->setSuffix(tr(" s"));
    box->setSpecialValueText(unset);
    const auto read = [=](RecordSettings& settings) {
        if (box->value() > 0)
            settings.*member = std::chrono::round<RecordSettings::Duration>(Seconds(box->value()));
    };
    return add(name, box, &QDoubleSpinBox::valueChanged, read, [=](const RecordSettings& settings) {
        box->setValue(Seconds((settings.*member).value_or(RecordSettings::Duration())).count());
    });
}

QLayout* sideBySide(QWidget* left, QWidget* right) {
    auto* row = new QHBoxLayout;
    row->setSpacing(10);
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
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    QObject::connect(button, &QPushButton::clicked, field, clicked);
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    row->addWidget(field, 1);
    row->addWidget(button);
    return row;
}

}  // namespace ember
