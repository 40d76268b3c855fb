#pragma once

#include "ui/session/session.h"

#include <QMenu>

namespace ember {

class RecordLauncher;

// The ways to get a baseline, and to be rid of it.
class CompareMenu final : public QMenu {
    Q_OBJECT

public:
    CompareMenu(Session& session, RecordLauncher& launcher, QWidget* window);
};

}  // namespace ember
