#pragma once

#include <QFrame>

namespace ember {

class DiagnosticView;

// A message across the top of the window, which stays until dismissed and blocks nothing.
class Banner : public QFrame {
    Q_OBJECT

public:
    Banner();

    // `command`, if any, is shown ready to copy.
    void showMessage(const QString& message, const QString& command = {});

private:
    DiagnosticView* m_view;
};

}  // namespace ember
