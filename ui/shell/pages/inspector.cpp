#include "ui/shell/pages/inspector.h"

#include "ui/features/functions/function_panel.h"
#include "ui/features/waits/state_interval_panel.h"

#include <QSettings>
#include <QStackedLayout>

namespace ember {
namespace {

constexpr auto inspectorSetting = "window/inspector";

}  // namespace

Inspector::Inspector(Session& session)
    : m_session(&session), m_subjects(new QStackedLayout(this)), m_intervalPanel(new StateIntervalPanel(session)) {
    setAccessibleName(tr("Inspector"));
    setMinimumWidth(40 * fontMetrics().horizontalAdvance('x'));
    m_subjects->addWidget(new FunctionPanel(session));
    m_subjects->addWidget(m_intervalPanel);
    connect(&session, &Session::viewChanged, this, &Inspector::chooseSubject);
    connect(&session, &Session::momentRequested, this,
            [this] { showInterval(selectedInterval(*m_session).has_value()); });
}

QAction* Inspector::makeToggle() {
    auto* toggle = new QAction(tr("&Inspector"), this);
    toggle->setShortcut(Qt::Key_F9);
    toggle->setCheckable(true);
    toggle->setChecked(true);
    connect(toggle, &QAction::toggled, this, [this](bool isShown) {
        setVisible(isShown);
        QSettings().setValue(inspectorSetting, isShown);
    });
    toggle->setChecked(QSettings().value(inspectorSetting, true).toBool());
    connect(m_session, &Session::momentRequested, toggle,
            [this, toggle] { toggle->setChecked(toggle->isChecked() || selectedInterval(*m_session)); });
    return toggle;
}

QAction* Inspector::followAction() const {
    return m_intervalPanel->followAction();
}

// Shows what was selected last, except that selecting a function in the interval's own stacks keeps the interval.
void Inspector::chooseSubject() {
    const ViewState& view = m_session->view();
    const bool isOtherMoment = std::exchange(m_moment, view.moment) != view.moment;
    const bool isOtherFunction = std::exchange(m_selection, view.selection) != view.selection;
    if (isOtherMoment || (isOtherFunction && !view.selection))
        showInterval(selectedInterval(*m_session).has_value());
    else if (isOtherFunction && !m_intervalPanel->isAncestorOf(window()->focusWidget()))
        showInterval(false);
}

void Inspector::showInterval(bool isShown) {
    m_subjects->setCurrentIndex(isShown ? 1 : 0);
}

QSize Inspector::sizeHint() const {
    return {55 * fontMetrics().horizontalAdvance('x'), 0};
}

}  // namespace ember
