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

    // Whether the latest was typed at the terminal, which has then sent it to the programs that we started too.
    static bool wasTyped();

    // Also called for a signal that came before this.
    void onSignal(std::function<void()> action);

private:
    File m_counter;
    QSocketNotifier m_notifier;
};

}  // namespace ember
