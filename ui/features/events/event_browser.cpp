#include "ui/features/events/event_browser.h"

#include "core/capture/host/this_machine.h"
#include "core/capture/plan/questions.h"
#include "core/heap/heap_event.h"
#include "ui/features/events/category_tree.h"
#include "ui/features/events/event_list_model.h"
#include "ui/features/events/passage_view.h"
#include "ui/kit/controls.h"
#include "ui/kit/diagnostic_view.h"
#include "ui/kit/icons.h"
#include "ui/kit/labels.h"
#include "ui/kit/layouts.h"
#include "ui/kit/table/wrapping_delegate.h"

#include <QCheckBox>
#include <QClipboard>
#include <QHeaderView>
#include <QMetaMethod>

namespace ember {

EventBrowser::EventBrowser(const QString& takeText)
    : m_sought(makeSearchField("eventSearch", tr("Search names and descriptions, in English or Chinese"))),
      m_onlyWorking(new QCheckBox(tr("Sho&w only available"))),
      m_goal(new DiagnosticView("goal")),
      m_categories(new CategoryTree),
      m_model(new EventListModel(themedIcon("check", &Theme::accent), themedIcon("close", &Theme::disabled))),
      m_list(new QTreeView),
      m_details(new PassageView),
      m_typed(new QLineEdit) {
    setLayout(makeColumn({.gap = 10}, {makeSearchRow(), m_goal, {makePanes(), 1}, makeActionRow(takeText)}));
    setFocusProxy(m_sought);

    m_goal->offer(Diagnostic::Action::RecordAgain, tr("Record…"),
                  [this] { emit questionTaken(questionNamed(goalOf(m_sought->text())->question)); });
    connect(m_sought, &QLineEdit::textChanged, this, &EventBrowser::offerQuestion);
    connect(m_sought, &QLineEdit::textChanged, this, &EventBrowser::search);
    connect(m_onlyWorking, &QCheckBox::toggled, this, &EventBrowser::search);
    connect(m_categories, &CategoryTree::branchChosen, this, &EventBrowser::listMatches);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &EventBrowser::showCurrentEvent);
    connect(m_list, &QTreeView::clicked, this, &EventBrowser::showCurrentEvent);
    connect(m_list, &QTreeView::doubleClicked, this, &EventBrowser::take);
    connect(m_typed, &QLineEdit::textChanged, this, &EventBrowser::showTypedEvent);
    for (QWidget* part : std::initializer_list<QWidget*>{m_sought, m_list, m_typed})
        part->installEventFilter(this);
    offer({}, false);
    load(false);
}

QLayout* EventBrowser::makeSearchRow() {
    m_onlyWorking->setObjectName("onlyWorking");
    m_onlyWorking->setChecked(true);
    return makeRow({.gap = 14}, {{m_sought, 1}, m_onlyWorking});
}

QWidget* EventBrowser::makePanes() {
    const int letter = fontMetrics().horizontalAdvance('n');
    m_model->setParent(this);
    m_list->setObjectName("events");
    m_list->setAccessibleName(tr("Events"));
    m_list->setModel(m_model);
    m_list->setRootIsDecorated(false);
    WrappingDelegate::install(*m_list);
    m_list->setIconSize({12, 12});
    m_list->header()->resizeSection(EventListModel::NameColumn, 30 * letter);
    m_details->setAccessibleName(tr("Description"));

    QSplitter* panes = makeSplitter(Qt::Horizontal, {m_categories, m_list, m_details});
    panes->setObjectName("eventPanes");
    panes->setSizes({210 * letter, 520 * letter, 270 * letter});
    return panes;
}

QLayout* EventBrowser::makeActionRow(const QString& takeText) {
    m_typed->setObjectName("typedEvent");
    m_typed->setPlaceholderText("r003c    cpu/event=0xa3,umask=4,cmask=4/    mem:0x601040/8:w");
    QLabel* label = plainLabel(tr("&Raw event or breakpoint"));
    label->setBuddy(m_typed);
    m_copy = makeButton("copyEvent", tr("&Copy"), [this] { QGuiApplication::clipboard()->setText(m_offered); });
    m_take = makeButton("takeEvent", takeText, [this] { take(); });
    return makeRow({.gap = 8}, {label, {m_typed, 1}, space(12), m_copy, m_take});
}

// The kernel's events are listed at once; those from `perf list` are added later.
void EventBrowser::load(bool asksPerf) {
    m_loading.start(
        [asksPerf](const Progress& progress) {
            std::vector<EventInfo> listed = asksPerf ? askPerfForEvents(progress) : std::vector<EventInfo>();
            Machine machine = probeMachine();
            machine.listedByPerf = std::move(listed);
            return std::make_shared<const Content>(Catalogue(std::move(machine)));
        },
        [this, asksPerf](std::shared_ptr<const Content> content) {
            const QString current = m_list->currentIndex().siblingAtColumn(0).data().toString();
            m_content = std::move(content);
            search();
            if (const QModelIndexList same =
                    m_model->match(m_model->index(0, 0), Qt::DisplayRole, current, 1, Qt::MatchExactly);
                !same.isEmpty())
                m_list->setCurrentIndex(same.front());
            if (!m_typed->text().isEmpty())
                showTypedEvent();
            if (!asksPerf)
                load(true);
        },
        [this](const QString& message) { m_details->setPlainText(message); });
}

void EventBrowser::search() {
    if (!m_content)
        return;
    m_matches = m_content->search.find(m_sought->text());
    const auto isUnavailable = [this](std::size_t index) {
        return catalogue()->events()[index].unavailability != Unavailability::None;
    };
    if (m_onlyWorking->isChecked() && !std::ranges::all_of(m_matches, isUnavailable))  // or else they say what to do
        std::erase_if(m_matches, isUnavailable);
    m_categories->count(*catalogue(), m_matches);
    listMatches();
}

bool EventBrowser::takesQuestions() const {
    return isSignalConnected(QMetaMethod::fromSignal(&EventBrowser::questionTaken));
}

void EventBrowser::offerQuestion() {
    const Goal* goal = takesQuestions() ? goalOf(m_sought->text()) : nullptr;
    m_goal->setDiagnostics(goal ? std::vector<Diagnostic>{{"goal",
                                                           Severity::Note,
                                                           titleOf(questionNamed(goal->question)),
                                                           {},
                                                           goal->advice.in(),
                                                           Diagnostic::Action::RecordAgain}}
                                : std::vector<Diagnostic>());
}

void EventBrowser::listMatches() {
    if (!m_content)
        return;
    std::vector<std::size_t> shown;
    std::ranges::copy_if(m_matches, std::back_inserter(shown), [this](std::size_t index) {
        return m_categories->currentHolds(catalogue()->events()[index]);
    });
    m_model->setContent({m_content, catalogue()}, std::move(shown));
    m_list->scrollToTop();
    if (m_sought->text().isEmpty() || m_model->rowCount() == 0)
        showCurrentEvent();
    else
        m_list->setCurrentIndex(m_model->index(0, 0));
}

void EventBrowser::showCurrentEvent() {
    m_details->clear();
    if (const QModelIndex current = m_list->currentIndex(); current.isValid()) {
        const EventInfo& event = m_model->eventAt(current.row());
        QStringList where{titleOf(event.category)};
        for (const QString& group : event.groups)
            where << titleOf(event.category, group);
        m_details->addTitle(event.name, where.join(" · "));
        m_details->addPassages(passagesOf(event));
        offer(event.spec(), event.unavailability == Unavailability::None &&
                                (event.canBeSampled || (event.category == Category::Heap && takesQuestions())));
    } else {
        const auto [title, about] = m_categories->describeCurrent();
        const QString whenFull =
            about.isEmpty() ? tr("Select an event to see what it measures and when to use it.") : about;
        m_details->addTitle(m_matches.empty() ? tr("No matching events") : title);
        m_details->addPassages({{{}, m_matches.empty() ? tr("Try fewer or different keywords.") : whenFull}});
        offer({}, false);
    }
    m_details->moveCursor(QTextCursor::Start);
}

void EventBrowser::showTypedEvent() {
    const QString text = m_typed->text().trimmed();
    if (text.isEmpty() || !m_content) {
        showCurrentEvent();
        return;
    }
    m_details->clear();
    try {
        bool canBeRecorded = true;
        for (const SpecMeaning& meaning : explainEvents(text, *catalogue())) {
            m_details->addTitle(meaning.spec.text());
            m_details->addPassages(passagesOf(meaning));
            canBeRecorded &=
                meaning.unavailability == Unavailability::None && (!meaning.known || meaning.known->canBeSampled);
        }
        offer(text, canBeRecorded);
    } catch (const SpecError& error) {
        m_details->addFault(text, error);
        offer({}, false);
    }
    m_details->moveCursor(QTextCursor::Start);
}

void EventBrowser::offer(const QString& text, bool canBeRecorded) {
    m_offered = text;
    m_copy->setEnabled(!text.isEmpty());
    m_take->setEnabled(canBeRecorded);
}

void EventBrowser::take() {
    if (!m_take->isEnabled())
        return;
    try {
        if (HeapEvent::of({.name = m_offered.toStdString()}))
            emit questionTaken(Question::Memory);
        else
            emit taken(parseEventSpecs(m_offered));
    } catch (const SpecError& error) {  // a name that perf could not parse either
        m_details->addFault(m_offered, error);
    }
}

// The arrows reach the list from the search field, and Enter takes the event instead of closing the dialog.
bool EventBrowser::eventFilter(QObject* watched, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent&>(*event).key() : 0;
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        watched == m_sought && m_goal->isVisible() ? m_goal->findChild<QPushButton*>("action")->click() : take();
        return true;
    }
    if (watched == m_sought &&
        (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown)) {
        m_goal->hide();  // the user is choosing an event
        return QApplication::sendEvent(m_list, event);
    }
    return false;
}

}  // namespace ember
