#pragma once

#include "ui/widgets/theme.h"

#include <QMenu>

namespace ember {

// Applies the theme that the user chose last, and follows the system's while that is the choice.
class ThemeMenu : public QMenu {
    Q_OBJECT

public:
    explicit ThemeMenu(QWidget* window);

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    ThemeChoice m_choice;
};

}  // namespace ember
