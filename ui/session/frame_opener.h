#pragma once

#include "ui/session/session.h"

namespace ember {

// Handles a double click in a tree. One state frame ends many stacks, so its path decides which line opens.
class FrameOpener {
public:
    explicit FrameOpener(Session& session);

    // `path` leads to the frame from its outermost caller, or is empty in a bottom-up tree.
    void open(FunctionId function, const NamePath& path);

private:
    Session* m_session;
    LatestJob m_job;
    QObject m_connections;
};

}  // namespace ember
