#pragma once

#include "ui/session/session.h"

#include <QToolButton>

namespace ember {

// Sums up how far a session's recording, and its baseline, can be trusted.
class HealthBadge : public QToolButton {
    Q_OBJECT

public:
    explicit HealthBadge(const Session& session);

private:
    void showHealth(const Profile& profile);
};

}  // namespace ember
