#pragma once

#include "ui/session/source_settings.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace ember {

// The part of the settings that says where sources are, what edits them, and how assembly reads.
class SourceSettingsForm : public QWidget {
    Q_OBJECT

public:
    explicit SourceSettingsForm(SourceSettings& settings);

    // False if a mapping is malformed, which it then points out.
    bool store();

private:
    SourceSettings* m_settings;
    QPlainTextEdit* m_mappings;
    QLineEdit* m_editor;
    QComboBox* m_syntax;
    QLabel* m_error;
};

}  // namespace ember
