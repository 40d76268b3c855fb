#pragma once

#include <QObject>

class QWidget;

namespace ember {

class RecordDialog;
struct Origin;
struct Preflight;
struct RecordSettings;

// The main window's entry points for making a recording.
class RecordLauncher : public QObject {
    Q_OBJECT
public:
    explicit RecordLauncher(QWidget* window);

    void ask();
    void askWhyItWaits();
    void askWithEvents(const QStringList& events);
    void askWith(const RecordSettings& settings);  // without a target, only its events are used
    void recordAgain();                            // opens the dialog if nothing was recorded before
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
    RecordDialog* m_dialog = nullptr;  // reused, so that it keeps its input
    bool m_compares = false;           // whether the dialog's recording is to be compared
};

}  // namespace ember
