#pragma once

#include "ui/state/session.h"
#include "ui/widgets/flame_widget.h"

namespace ember {

// The flame graph of a file's start, while the rest loads. The whole file opens at the zoom and selection made here.
class FirstLook : public FlameWidget {
    Q_OBJECT

public:
    FirstLook(Session& session, std::shared_ptr<const Profile> profile);

private:
    void zoomTo(NamePath path);
    void follow();

    Session* m_session;
    std::shared_ptr<const Profile> m_profile;
    ViewState m_view;
    SiblingOrder m_order{};
    LatestJob m_layoutJob;
};

}  // namespace ember
