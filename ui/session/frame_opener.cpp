#include "ui/session/frame_opener.h"

#include "core/features/waits/source_frames.h"

#include <ranges>

namespace ember {
namespace {

std::optional<FunctionId> lastCodeOn(const Recording& recording, const NamePath& path) {
    for (const FunctionName& name : path | std::views::reverse) {
        const std::optional<FunctionId> function = findFunction(recording, name);
        if (function && !recording.threadStateOf(*function))
            return function;
    }
    return std::nullopt;
}

}  // namespace

FrameOpener::FrameOpener(Session& session) : m_session(&session) {
    QObject::connect(&session, &Session::documentChanged, &m_connections, [this] { m_job.cancel(); });
}

void FrameOpener::open(FunctionId function, const NamePath& path) {
    const std::shared_ptr<const Profile> profile = m_session->profile();
    m_job.cancel();
    if (path.empty() || !profile->recording().threadStateOf(function)) {
        m_session->activate(function);
        return;
    }
    m_job.start([profile, path](Progress& progress) { return callingLineOf(*profile, path, progress); },
                [this, profile, path, function](const std::optional<LineCost>& caller) {
                    if (caller)
                        m_session->showSource(caller->function, caller->line);
                    else  // no frame of the stack is the user's
                        m_session->showSource(lastCodeOn(profile->recording(), path).value_or(function));
                },
                [this](const QString& message) { emit m_session->failed(message); });
}

}  // namespace ember
