#include "ui/shell/commands.h"

#include "ui/kit/icons.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QRegularExpression>
#include <QWidget>

namespace ember {
namespace {

QAction* makeAction(QWidget* window, const char* name, const QString& text, const QKeySequence& shortcut = {}) {
    auto* action = new QAction(text, window);
    action->setObjectName(name);
    action->setIconText(action->iconText().remove(u'…'));
    action->setShortcut(shortcut);
    action->setIconText(action->iconText().remove(QRegularExpression(R"(\(\w\)$)")));  // a Chinese text's mnemonic
    action->setIconVisibleInMenu(false);
    if (!shortcut.isEmpty())
        action->setToolTip(Tr::tr("%1 (%2)").arg(action->iconText(), shortcut.toString(QKeySequence::NativeText)));
    return action;
}

}  // namespace

Commands::Commands(Session& session, QWidget* window)
    : record(makeAction(window, "record", Tr::tr("&Record…"), Qt::CTRL | Qt::Key_R)),
      recordAgain(makeAction(window, "recordAgain", Tr::tr("Record &Again"), Qt::CTRL | Qt::SHIFT | Qt::Key_R)),
      open(makeAction(window, "open", Tr::tr("&Open…"), QKeySequence::Open)),
      runs(makeAction(window, "recordedRuns", Tr::tr("Recor&ded Runs"), Qt::CTRL | Qt::Key_H)),
      demo(makeAction(window, "demo", Tr::tr("Try the &Demo"))),
      count(makeAction(window, "count", Tr::tr("Cou&nt Events"), Qt::CTRL | Qt::Key_K)),
      pasteCounts(makeAction(window, "pasteStat", Tr::tr("Paste perf stat O&utput"), QKeySequence::Paste)),
      events(makeAction(window, "events", Tr::tr("&Browse Events"), Qt::CTRL | Qt::Key_B)),
      reload(makeAction(window, "reload", Tr::tr("Re&load"), Qt::Key_F5)),
      close(makeAction(window, "close", Tr::tr("&Close"), Qt::CTRL | Qt::Key_W)),
      settings(makeAction(window, "settings", Tr::tr("&Settings…"), Qt::CTRL | Qt::Key_Comma)),
      health(makeAction(window, "health", Tr::tr("Recording &Health"), Qt::CTRL | Qt::Key_I)),
      output(makeAction(window, "programOutput", Tr::tr("Program O&utput"))),
      keys(makeAction(window, "keys", Tr::tr("&Keyboard Shortcuts"), Qt::Key_F1)),
      quit(makeAction(window, "quit", Tr::tr("&Quit"), Qt::CTRL | Qt::Key_Q)),
      copyName(makeAction(window, "copyName", Tr::tr("&Copy Name"), QKeySequence::Copy)),
      copyCommand(makeAction(window, "copyCommand", Tr::tr("Copy as C&ommand"), Qt::CTRL | Qt::SHIFT | Qt::Key_C)),
      find(makeAction(window, "find", Tr::tr("&Find"), QKeySequence::Find)),
      findNext(makeAction(window, "findNext", Tr::tr("Find &Next"), Qt::Key_F3)),
      findPrevious(makeAction(window, "findPrevious", Tr::tr("Find &Previous"), Qt::SHIFT | Qt::Key_F3)),
      back(makeAction(window, "back", Tr::tr("&Back"), QKeySequence::Back)),
      forward(makeAction(window, "forward", Tr::tr("&Forward"), QKeySequence::Forward)) {
    record->setIcon(themedIcon("record", &Theme::accent));
    record->setStatusTip(Tr::tr("Profile a program, a process or the whole system."));
    open->setIcon(themedIcon("open"));
    open->setStatusTip(Tr::tr("Open perf.data, another profile or perf stat output."));
    runs->setIcon(themedIcon("history"));
    demo->setIcon(themedIcon("demo"));
    demo->setStatusTip(Tr::tr("Find the slow function in a small example."));
    count->setIcon(themedIcon("count"));
    count->setStatusTip(Tr::tr("Classify the bottleneck with CPU counters."));
    events->setIcon(themedIcon("book"));
    events->setStatusTip(Tr::tr("See which events perf can measure here, and what they mean."));
    back->setIcon(themedIcon("back"));
    forward->setIcon(themedIcon("forward"));

    QObject::connect(reload, &QAction::triggered, &session, &Session::reload);
    QObject::connect(quit, &QAction::triggered, window, &QWidget::close);
    QObject::connect(back, &QAction::triggered, &session, &Session::goBack);
    QObject::connect(forward, &QAction::triggered, &session, &Session::goForward);
    QObject::connect(copyName, &QAction::triggered, &session, [&session] {
        QGuiApplication::clipboard()->setText(QString::fromStdString(session.view().selection->fullName));
    });
}

void Commands::enableFor(const Session& session, bool isProfileOnScreen) const {
    for (QAction* action : {health, copyCommand, find, findNext, findPrevious})
        action->setEnabled(isProfileOnScreen);
    reload->setEnabled(isProfileOnScreen && session.canReload());
    copyName->setEnabled(isProfileOnScreen && session.selectedFunction());
    back->setEnabled(isProfileOnScreen && session.canGoBack());
    forward->setEnabled(isProfileOnScreen && session.canGoForward());
}

}  // namespace ember
