#pragma once

#include <QObject>

class QWidget;

namespace ember {

class RecordDialog;
struct Origin;
struct Preflight;
struct RecordSettings;

// The ways from the main window to a new recording.
class RecordLauncher : public QObject {
    Q_OBJECT
public:
    explicit RecordLauncher(QWidget* window);

    void ask();
    void askWhyItWaits();
    void askWithEvents(const QStringList& events);
    void askWith(const RecordSettings& settings);  // without a target, only its events are taken
    void recordAgain();                            // asks, if there was no first time
    void recordAgainToCompare(const Origin& baseline);
    void askToCompare(const Origin& baseline);
    void runDemo();

signals:
    void recorded(const QString& path);
    void recordedToCompare(const QString& path);
    void failed(const QString& message, const QString& fix);

private:
    RecordDialog* makeDialog();
    RecordDialog& dialog();
    void watch(const Preflight& preflight);

    QWidget* m_window;
    RecordDialog* m_dialog = nullptr;  // kept once made, with what was typed into it
    bool m_compares = false;           // the recording that the dialog is open for
};

}  // namespace ember
