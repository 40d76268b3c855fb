#pragma once

#include "core/features/compare/compared_profile.h"
#include "ui/session/session.h"

#include <QFrame>

class QCheckBox;
class QLabel;

namespace ember {

class ElidedLabel;
class LinkRow;

// While there is a baseline, says how the run has changed against it, or why that cannot be told.
class CompareBar final : public QFrame {
    Q_OBJECT

public:
    explicit CompareBar(Session& session);

private:
    void refresh();
    void showVerdict(const ComparedProfile& compared);
    void showChanges(const ComparedProfile& compared);

    Session* m_session;
    QLabel* m_verdict;
    ElidedLabel* m_totals;
    ElidedLabel* m_baseline;
    QCheckBox* m_shares;
    LinkRow* m_improvements;
    LinkRow* m_regressions;
    LinkRow* m_evidence;
    LinkRow* m_caveats;
};

}  // namespace ember
