#pragma once

#include "ui/features/flame/standalone_flame.h"
#include "ui/session/session.h"

namespace ember {

// The flame graph of a file's start, while the rest loads. The whole file opens at the zoom and selection made here.
class Preview : public StandaloneFlame {
    Q_OBJECT

public:
    Preview(Session& session, std::shared_ptr<const Profile> profile);

private:
    void layOut();

    Session* m_session;
    std::shared_ptr<const Profile> m_profile;
    SiblingOrder m_order;
    LatestJob m_layoutJob;
};

}  // namespace ember
