#pragma once

#include "ui/session/session.h"

#include <QMenu>

namespace ember {

class RecordLauncher;

// The menu for choosing, recording and removing a baseline.
class CompareMenu final : public QMenu {
    Q_OBJECT

public:
    CompareMenu(Session& session, RecordLauncher& launcher, QWidget* window);
};

}  // namespace ember
