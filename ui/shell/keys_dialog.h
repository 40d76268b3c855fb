#pragma once

#include <QDialog>

class QMenuBar;

namespace ember {

// Lists every shortcut: those of the menus, then those of the views.
class KeysDialog : public QDialog {
    Q_OBJECT

public:
    KeysDialog(const QMenuBar& menus, QWidget* parent);
};

}  // namespace ember
