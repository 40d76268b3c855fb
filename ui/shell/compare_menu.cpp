#include "ui/shell/compare_menu.h"

#include "core/features/compare/markdown_summary.h"
#include "ui/features/record/record_launcher.h"
#include "ui/kit/path_chooser.h"

#include <QClipboard>
#include <QGuiApplication>

namespace ember {
namespace {

// Without a baseline, both sides start from the open recording.
Origin originOf(const Session& session, Side side) {
    if (!session.profile())
        return {};
    const Document& document = *session.profile()->document();
    return (side == Side::Before ? document.baseline().value_or(document.opened()) : document.opened())
        .recording.origin();
}

}  // namespace

CompareMenu::CompareMenu(Session& session, RecordLauncher& launcher, QWidget* window) : QMenu(tr("&Compare"), window) {
    QAction* with = addAction(tr("Compare &With…"), Qt::CTRL | Qt::Key_D, this, [&session, window] {
        choosePath(
            window, tr("Choose the Baseline Recording"), PathKind::File,
            [&session](const QString& path) { session.compareWith(toPath(path)); },
            toQString(session.profile()->document()->path().parent_path()));
    });
    QAction* again = addAction(tr("Record &Again and Compare"), Qt::CTRL | Qt::SHIFT | Qt::Key_D, &launcher,
                               [&] { launcher.recordAgainToCompare(session.profile()->recording().origin()); });
    QAction* changed = addAction(tr("Edit Command, &Record and Compare…"), &launcher,
                                 [&] { launcher.askToCompare(session.profile()->recording().origin()); });
    QAction* trial = addAction(tr("Compare &Two Commands…"), &session, &Session::trialRequested);
    addSeparator();
    QAction* copy = addAction(tr("&Copy Summary as Markdown"), &session, [&session] {
        if (const ComparedProfile* compared = comparisonOf(*session.profile()))
            QGuiApplication::clipboard()->setText(markdownSummary(*compared, compared->verdict()));
    });
    QAction* swap = addAction(tr("Swa&p Before and After"), &session, &Session::swapSides);
    QAction* stop = addAction(tr("&Stop Comparing"), &session, &Session::stopComparing);
    with->setObjectName("compareWith");
    again->setObjectName("recordAndCompare");
    changed->setObjectName("recordChangedAndCompare");
    trial->setObjectName("compareCommands");
    copy->setObjectName("copySummary");
    swap->setObjectName("swapSides");
    stop->setObjectName("stopComparing");

    const auto enable = [=, &session] {
        for (QAction* action : {with, again, changed})
            action->setEnabled(session.profile() != nullptr);
        for (QAction* action : {copy, swap, stop})
            action->setEnabled(session.profile() && session.profile()->document()->baseline());
    };
    enable();
    connect(&session, &Session::documentChanged, this, enable);
    connect(&session, &Session::trialRequested, &launcher,
            [&] { launcher.askForTrial(originOf(session, Side::Before), originOf(session, Side::After)); });
    connect(&session, &Session::repeatsRequested, &launcher, [&] {
        launcher.askToRepeat(originOf(session, Side::After),
                             toQString(session.profile()->document()->baseline()->paths.front()));
    });
    connect(&launcher, &RecordLauncher::recordedToCompare, &session,
            [&session](const QString& path, const QString& baseline) {
                if (baseline.isEmpty())
                    session.openAndCompare(toPath(path));
                else
                    session.openRun(toPath(path), toPath(baseline));
            });
}

}  // namespace ember
