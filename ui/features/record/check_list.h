#pragma once

#include "core/capture/plan/preflight.h"

#include <QWidget>

namespace ember {

// The checks that have failed and matter, worst first, each with its fix.
class CheckList : public QWidget {
    Q_OBJECT
public:
    CheckList();

    void showChecks(const Preflight& preflight);
    void showFailure(const QString& message);  // of the checking itself

signals:
    void elevationRequested();

private:
    void replace(std::vector<Check> checks, bool canElevate);

    QStringList m_shown;
};

}  // namespace ember
