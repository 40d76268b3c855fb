#pragma once

#include "core/base/file.h"

#include <QSocketNotifier>

#include <functional>

namespace ember {

// While it lives, Ctrl-C, SIGTERM and a hang-up do not end the program but reach the event loop.
// There can be only one.
class Interruption {
public:
    Interruption();
    ~Interruption();
    Q_DISABLE_COPY_MOVE(Interruption)

    // Whether the last signal came from the terminal, in which case our children received it too.
    static bool wasTyped();

    // `action` is also called for a signal that arrived before this call.
    void onSignal(std::function<void()> action);
    // From now on SIGUSR2 calls this, in the event loop.
    void onUserSignal(std::function<void()> action);

private:
    File m_counter;
    QSocketNotifier m_notifier;
    File m_userCounter;
    QSocketNotifier m_userNotifier{QSocketNotifier::Read};
};

}  // namespace ember
