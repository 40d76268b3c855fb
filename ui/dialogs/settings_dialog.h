#pragma once

#include <QDialog>

class QCheckBox;
class QListWidget;

namespace ember {

// Edits the user's settings, and stores them when accepted.
class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    explicit SettingsDialog(QWidget* parent);

    void accept() override;

signals:
    void symbolSearchChanged();

private:
    QLayout* makeFolderButtons();

    QListWidget* m_folders;
    QCheckBox* m_debuginfod;
};

}  // namespace ember
