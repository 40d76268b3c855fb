#include "ui/features/health/health_badge.h"

#include "core/features/health/diagnosis.h"
#include "core/features/health/health.h"
#include "ui/kit/icons.h"

#include <QStyle>

namespace ember {

HealthBadge::HealthBadge(const Session& session) {
    setObjectName("healthBadge");
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setIconSize({22, 16});
    setFocusPolicy(Qt::TabFocus);
    connect(&session, &Session::profileChanged, this, [this, &session] {
        if (session.profile())
            showHealth(*session.profile());
    });
}

void HealthBadge::showHealth(const Profile& profile) {
    const Health& health = healthOf(profile);
    setText(headlineOf(health));
    setToolTip(health.problems.empty()
                   ? headlineOf({})
                   : tr("Show %n problem(s) about this recording", nullptr, int(health.problems.size())));
    if (health.hasSeriousProblem())
        setIcon(themedIcon("warning", &Theme::accent));
    else
        setIcon(themedIcon(health.problems.empty() ? "check" : "note", &Theme::muted));
    setProperty("role", health.hasSeriousProblem() ? "alarm" : "");
    style()->polish(this);
}

}  // namespace ember
