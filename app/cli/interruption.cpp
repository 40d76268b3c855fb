#include "app/cli/interruption.h"

#include <sys/eventfd.h>

#include <csignal>

namespace ember {
namespace {

volatile std::sig_atomic_t counter = -1;

void countSignal(int /*number*/) {
    eventfd_write(counter, 1);
}

// A signalfd would need the signals blocked, and the recorded program would inherit that.
void handleSignalsWith(void (*handler)(int)) {
    for (const int number : {SIGINT, SIGTERM})
        std::signal(number, handler);
    if (std::signal(SIGHUP, handler) == SIG_IGN)  // as nohup leaves it
        std::signal(SIGHUP, SIG_IGN);
}

}  // namespace

Interruption::Interruption()
    : m_counter(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)), m_notifier(m_counter.descriptor(), QSocketNotifier::Read) {
    counter = m_counter.descriptor();
    handleSignalsWith(countSignal);
}

Interruption::~Interruption() {
    handleSignalsWith(SIG_DFL);
}

void Interruption::onSignal(std::function<void()> action) {
    QObject::connect(&m_notifier, &QSocketNotifier::activated, [action = std::move(action)] {
        eventfd_t count = 0;
        eventfd_read(counter, &count);
        action();
    });
}

}  // namespace ember
