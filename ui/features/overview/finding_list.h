#pragma once

#include "core/features/overview/findings.h"
#include "core/query/grouping.h"
#include "ui/session/background_update.h"

#include <QWidget>

namespace ember {

// Says what stands out in a session's profile, each sentence with a link to the view that shows it.
class FindingList final : public QWidget {
    Q_OBJECT

public:
    enum class Form : std::uint8_t { Headline, Whole };  // a headline is the first sentence, on one line

    FindingList(Session& session, Form form);

private:
    void clear();
    void showFindings(const std::shared_ptr<const Profile>& profile, const std::vector<Finding>& findings);
    QWidget* makeEntry(const Profile& profile, const Finding& finding);

    Session* m_session;
    Form m_form;
    BackgroundUpdate m_update;
};

}  // namespace ember
