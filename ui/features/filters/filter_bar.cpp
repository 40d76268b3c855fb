#include "ui/features/filters/filter_bar.h"

#include "core/features/waits/thread_waits.h"
#include "core/query/filter/filter_labels.h"
#include "core/query/filter/filter_text.h"
#include "ui/features/filters/step_field.h"
#include "ui/kit/chip.h"
#include "ui/kit/controls.h"
#include "ui/kit/icons.h"
#include "ui/kit/layouts.h"
#include "ui/session/user_settings.h"

#include <QMenu>

namespace ember {
namespace {

QToolButton* makeBarButton() {
    QToolButton* button = makeToolButton({}, {}, "flat");
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setIconSize({18, 14});
    return button;
}

}  // namespace

FilterBar::FilterBar(Session& session, QWidget* headline)
    : m_session(&session),
      m_headline(headline),
      m_menu(new QMenu(tr("Fi&lter"), this)),
      m_chips(new QHBoxLayout),
      m_field(new StepField(session)) {
    setObjectName("filterBar");
    fillMenu();

    QToolButton* add = makeBarButton();
    add->setText(tr("Filter"));
    add->setIcon(themedIcon("filter", &Theme::muted));
    add->setMenu(m_menu);
    add->setPopupMode(QToolButton::InstantPopup);
    QToolButton* myCode = makeBarButton();
    myCode->setDefaultAction(findChild<QAction*>("justMyCode"));
    connect(myCode, &QToolButton::toggled, myCode, &QWidget::setHidden);  // its chip replaces it

    m_chips->setSpacing(4);
    m_headline->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setLayout(makeRow({.margins = {6, 2, 12, 2}, .gap = 6}, {add, myCode, m_chips, {m_field, 1}, {m_headline, 1}}));

    connect(m_field, &StepField::finished, m_headline, &QWidget::show);
    connect(m_field, &StepField::finished, this, &FilterBar::finished);
    connect(&session, &Session::viewChanged, this, &FilterBar::showChips);
}

template <class Step>
QAction* FilterBar::addSwitch(const char* name, const QString& title, Step (*make)()) {
    QAction* action = m_menu->addAction(title, this, [this, make](bool isOn) {
        const Filter& filter = m_session->view().filter;
        m_session->setFilter(isOn ? filter.with(make()) : filter.without<Step>());
    });
    action->setObjectName(name);
    action->setCheckable(true);
    connect(m_session, &Session::viewChanged, action, [this, action] {
        action->setChecked(m_session->view().filter.find<Step>() != nullptr);
        action->setEnabled(m_session->profile() != nullptr);
    });
    action->setEnabled(false);
    return action;
}

void FilterBar::fillMenu() {
    addQuestion("keepPattern", tr("&Keep Stacks Matching…"), tr("Keep stacks containing a function that matches"),
                "malloc|free", [](const QString& text) -> FilterStep { return ByPattern{text.toStdString(), false}; });
    addQuestion("dropPattern", tr("E&xclude Stacks Matching…"), tr("Exclude stacks containing a function that matches"),
                "^std::", [](const QString& text) -> FilterStep { return ByPattern{text.toStdString(), true}; });
    addQuestion("timeRange", tr("&Time Range…"), tr("Start, end (in seconds)"), "1.5,3",
                [](const QString& text) -> FilterStep { return parseTimeRange(text); });
    QAction* label =
        addQuestion("label", tr("La&bel…"), tr("Keep samples with the label"), "handler=/search",
                    [](const QString& text) -> FilterStep { return parseLabel(text.toStdString(), false); });
    label->setEnabled(false);
    connect(m_session, &Session::documentChanged, label, [this, label] {
        label->setEnabled(m_session->profile() && !m_session->profile()->recording().labels().all.empty());
    });
    QAction* idle = m_menu->addAction(tr("Hide Id&le Threads"), this, &FilterBar::hideIdleThreads);
    idle->setObjectName("hideIdle");
    connect(m_session, &Session::documentChanged, idle, [this, idle] {
        m_findingIdle.cancel();
        idle->setEnabled(m_session->profile() && m_session->profile()->recording().wallTimeEvent());
    });
    m_menu->addSeparator();
    addSwitch<HideInlined>("hideInlined", tr("Hide &Inlined Frames"), [] { return HideInlined(); });
    addSwitch<HideKernel>("hideKernel", tr("Hide K&ernel Frames"), [] { return HideKernel(); });
    addSwitch<ShowInterpreter>("showInterpreter", tr("Show the Inter&preter’s Frames"),
                               [] { return ShowInterpreter(); });
    QAction* myCode =
        addSwitch<JustMyCode>("justMyCode", tr("&Just My Code"), [] { return JustMyCode{storedOwnership()}; });
    myCode->setIconText(tr("Just my code"));
    myCode->setToolTip(tr("Attribute library and kernel cost to the callers in your code"));
    myCode->setShortcut(Qt::CTRL | Qt::Key_J);
    m_menu->addAction(tr("Define &My Code…"), this, &FilterBar::ownershipEditRequested)->setObjectName("editOwnership");
    m_menu->addSeparator();
    QAction* clear = m_menu->addAction(tr("&Remove All Filters"), this,
                                       [this] { m_session->setFilter({m_session->view().filter.event}); });
    connect(m_menu, &QMenu::aboutToShow, clear,
            [this, clear] { clear->setEnabled(!m_session->view().filter.steps.empty()); });
}

QAction* FilterBar::addQuestion(const char* name, const QString& title, const QString& prompt, const QString& example,
                                FilterStep (*parse)(const QString&)) {
    const auto ask = [this, prompt, example, parse] {
        m_headline->hide();
        m_field->ask(prompt, example, parse);
    };
    QAction* action = m_menu->addAction(title, this, ask);
    action->setObjectName(name);
    return action;
}

void FilterBar::hideIdleThreads() {
    m_findingIdle.start(
        [profile = m_session->profile()](Progress&) { return withoutIdleThreads(profile->recording()); },
        [this](const ByThread& step) {
            if (step.ids.empty())
                emit m_session->failed(tr("No thread is idle: each ran for at least 0.1% of its lifetime."));
            else
                m_session->addStep(step);
        },
        [this](const QString& message) { emit m_session->failed(message); });
}

void FilterBar::showChips() {
    const std::vector<FilterStep>& steps = m_session->view().filter.steps;
    if (std::exchange(m_shown, m_session->view().filter) == m_session->view().filter)
        return;
    clearLayout(*m_chips);
    for (std::size_t index = 0; index < steps.size(); ++index) {
        auto* chip = new Chip(labelOf(m_session->profile()->recording(), m_shown.event, steps[index]));
        connect(chip, &Chip::clicked, this, [this, index] {
            Filter filter = m_session->view().filter;
            filter.steps.erase(filter.steps.begin() + std::ptrdiff_t(index));
            m_session->setFilter(filter);
            emit finished();
        });
        m_chips->addWidget(chip);
    }
}

}  // namespace ember
