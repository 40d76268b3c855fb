#pragma once

#include "ui/session/source_settings.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace ember {

// The settings for source path mappings, the editor, and the assembly syntax.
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
