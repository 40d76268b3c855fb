#pragma once

#include "ui/session/session.h"

namespace ember {

// Answers a double click in a tree. One frame for a state ends the stacks of many lines, so its path decides.
class FrameOpener {
public:
    explicit FrameOpener(Session& session);

    // `path` leads to the frame from its outermost caller, or is empty where the tree does not run that way.
    void open(FunctionId function, const NamePath& path);

private:
    Session* m_session;
    LatestJob m_job;
    QObject m_connections;
};

}  // namespace ember
