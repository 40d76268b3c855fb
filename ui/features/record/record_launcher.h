#pragma once

#include "core/base/diagnostic.h"
#include "core/capture/plan/record_settings.h"
#include "ui/features/record/output_dialog.h"

#include <QCache>

namespace ember {

class RecordDialog;
struct Origin;
struct Preflight;

// The main window's entry points for making a recording.
class RecordLauncher : public QObject {
    Q_OBJECT
public:
    explicit RecordLauncher(QWidget* window);

    void ask();
    void askWithQuestion(Question question);
    void askWithRemedy(const Origin& origin, Diagnostic::Action remedy);
    void askWithEvents(const QStringList& events);
    void askWith(const RecordSettings& settings);  // without a target, only its events are used
    void recordAgain();                            // opens the dialog if nothing was recorded before
    void recordAgainToCompare(const Origin& baseline);
    void askToCompare(const Origin& baseline);
    void askToRepeat(const Origin& origin, const QString& baseline);
    void askForTrial(const Origin& before, const Origin& after);
    void runDemo();

    // Of one of the last runs of this window; null if there is none, or it printed nothing.
    const ProgramOutput* outputOf(const QString& path) const { return m_outputs[path]; }

signals:
    void recorded(const QString& path);
    void recordedToCompare(const QString& path, const QString& baseline);  // or else with the open recording
    void exampleOffered(const QString& path);                              // in place of a recording
    void failed(const QString& message, const QString& fix);

private:
    RecordDialog* makeDialog();
    RecordDialog& dialog();
    void watch(const Preflight& preflight);

    QWidget* m_window;
    RecordDialog* m_dialog = nullptr;  // reused, so that it keeps its input
    QCache<QString, ProgramOutput> m_outputs{20};
    // What the dialog's recording is to be compared with; an empty path stands for the open recording.
    std::optional<QString> m_baseline;
};

}  // namespace ember
