#include "ui/window/theme_menu.h"

#include <QActionGroup>
#include <QEvent>
#include <QSettings>

namespace ember {
namespace {

constexpr auto themeSetting = "theme";

}  // namespace

ThemeMenu::ThemeMenu(QWidget* window)
    : QMenu(tr("&Theme"), window), m_choice(ThemeChoice(QSettings().value(themeSetting).toInt())) {
    auto* choices = new QActionGroup(this);
    for (const auto& [choice, title] : {std::pair{ThemeChoice::System, tr("Follow the &System")},
                                        {ThemeChoice::Light, tr("&Light")},
                                        {ThemeChoice::Dark, tr("&Dark")}}) {
        QAction* action = addAction(title, [this, chosen = choice] {
            m_choice = chosen;
            QSettings().setValue(themeSetting, int(chosen));
            applyTheme(chosen);
        });
        action->setCheckable(true);
        action->setChecked(choice == m_choice);
        choices->addAction(action);
    }
    applyTheme(m_choice);
    window->installEventFilter(this);
}

bool ThemeMenu::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::ThemeChange && m_choice == ThemeChoice::System)
        QMetaObject::invokeMethod(this, [this] { applyTheme(m_choice); }, Qt::QueuedConnection);
    return QMenu::eventFilter(watched, event);
}

}  // namespace ember
