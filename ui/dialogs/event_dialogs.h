// The two uses of the EventBrowser.
#pragma once

#include <QDialog>

namespace ember {

class ChosenEvents;

class CatalogueDialog : public QDialog {
    Q_OBJECT

public:
    explicit CatalogueDialog(QWidget* parent);

signals:
    void recordingRequested(const QStringList& events);  // the dialog has closed by then
};

class EventChoiceDialog : public QDialog {
    Q_OBJECT

public:
    // Each text is a word for perf's `-e`.
    EventChoiceDialog(const QStringList& events, QWidget* parent);

    QStringList events() const;

private:
    ChosenEvents* m_chosen;
};

}  // namespace ember
