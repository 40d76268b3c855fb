#pragma once

#include <QDialog>

namespace ember {

// Resizes as its parts are shown and hidden, and otherwise keeps the user's size.
class FittedDialog : public QDialog {
public:
    using QDialog::QDialog;

protected:
    bool event(QEvent* event) override;

private:
    int m_fittedHeight = 0;
};

}  // namespace ember
