#pragma once

#include "core/capture/plan/record_settings.h"

#include <QObject>

#include <functional>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QLineEdit;
class QSpinBox;

namespace ember {

// Makes the fields of a form, each tied to a part of the RecordSettings, and reads and fills them all at once.
class RecordFields : public QObject {
    Q_OBJECT
public:
    using Read = std::function<void(RecordSettings&)>;
    using Show = std::function<void(const RecordSettings&)>;
    template <class Value>
    using Member = Value RecordSettings::*;

    using QObject::QObject;

    RecordSettings settings() const;  // throws an Error if a field's text cannot be split into words
    void setSettings(const RecordSettings& settings);

    // Each takes the field's object name first. `unset` is shown while it has no value.
    QLineEdit* text(const char* name, Member<QString> member, const QString& unset = {});
    QLineEdit* path(const char* name, Member<QString> member, const QString& unset = {});  // with `~` for home
    QLineEdit* words(const char* name, Member<QStringList> member, const QString& unset = {});
    QCheckBox* flag(const char* name, Member<bool> member, const QString& label);
    QSpinBox* number(const char* name, Member<std::optional<int>> member, int most, const QString& unset);
    QDoubleSpinBox* seconds(const char* name, Member<std::optional<RecordSettings::Duration>> member,
                            const QString& unset);

    // For a field of another kind. They are read in the order in which they were added.
    template <class Field, class Signal>
    Field* add(const char* name, Field* field, Signal edited, Read read, Show show) {
        m_ties.emplace_back(std::move(read), std::move(show));
        return watch(name, field, edited);
    }
    // For a field that its form reads by itself.
    template <class Field, class Signal>
    Field* watch(const char* name, Field* field, Signal edited) {
        field->setObjectName(name);
        connect(field, edited, this, &RecordFields::changed);
        return field;
    }

signals:
    void changed();

private:
    QLineEdit* line(const char* name, const QString& unset,
                    const std::function<void(RecordSettings&, const QString&)>& read,
                    const std::function<QString(const RecordSettings&)>& spell);

    std::vector<std::pair<Read, Show>> m_ties;
};

QLayout* sideBySide(QWidget* left, QWidget* right);
QComboBox* makeChoice(const QString& accessibleName, const QStringList& items);
// A field with a button beside it.
QLayout* withButton(QWidget* field, const char* name, const QString& text, const std::function<void()>& clicked);

}  // namespace ember
