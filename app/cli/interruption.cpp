#include "app/cli/interruption.h"

#include <sys/eventfd.h>

#include <csignal>

namespace ember {
namespace {

volatile std::sig_atomic_t counter = -1;

volatile std::sig_atomic_t userCounter = -1;
volatile std::sig_atomic_t isTyped = 0;

void countSignal(int number, siginfo_t* about, void* /*context*/) {
    isTyped = number == SIGINT && about->si_code == SI_KERNEL ? 1 : 0;
    eventfd_write(counter, 1);
}

// A signalfd would need the signals blocked, and the recorded program would inherit that.
void catchSignals(bool catches) {
    struct sigaction action{};
    action.sa_flags = SA_RESTART | (catches ? SA_SIGINFO : 0);
    action.sa_sigaction = catches ? countSignal : nullptr;
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        struct sigaction before{};
        sigaction(number, &action, &before);
        if (number == SIGHUP && before.sa_handler == SIG_IGN)  // ignored under nohup
            sigaction(number, &before, nullptr);
    }
}

void callOnCount(QSocketNotifier& notifier, std::function<void()> action) {
    QObject::connect(&notifier, &QSocketNotifier::activated, [action = std::move(action)](QSocketDescriptor socket) {
        eventfd_t count = 0;
        eventfd_read(socket, &count);
        action();
    });
}

}  // namespace

Interruption::Interruption()
    : m_counter(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)), m_notifier(m_counter.descriptor(), QSocketNotifier::Read) {
    counter = m_counter.descriptor();
    catchSignals(true);
}

Interruption::~Interruption() {
    catchSignals(false);
    userCounter = -1;
}

bool Interruption::wasTyped() {
    return isTyped != 0;
}

void Interruption::onSignal(std::function<void()> action) {
    callOnCount(m_notifier, std::move(action));
}

void Interruption::onUserSignal(std::function<void()> action) {
    m_userCounter = File(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK));
    userCounter = m_userCounter.descriptor();
    m_userNotifier.setSocket(userCounter);
    m_userNotifier.setEnabled(true);
    callOnCount(m_userNotifier, std::move(action));
    std::signal(SIGUSR2, [](int) { eventfd_write(userCounter, 1); });
}

}  // namespace ember
