#pragma once

#include <QDialog>

class QCheckBox;
class QComboBox;
class QListWidget;

namespace ember {

class CacheForm;
class SourceSettings;
class SourceSettingsForm;

// Edits the user's settings, and stores them when accepted.
class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    SettingsDialog(SourceSettings& sources, QWidget* parent);

    void accept() override;

signals:
    void symbolSearchChanged();

private:
    QLayout* makeLookRows();
    QLayout* makeOwnershipRows();
    QLayout* makeFolderButtons();

    QComboBox* m_language;
    QComboBox* m_theme;
    QListWidget* m_folders;
    QCheckBox* m_debuginfod;
    SourceSettingsForm* m_sources;
    CacheForm* m_cache;
    QCheckBox* m_forgetsOwnership = nullptr;
};

}  // namespace ember
