#include "app/cli/screen.h"

#include "app/cli/terminal.h"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>

namespace ember {
namespace {

// Reads must not block, since the program may take a key first. O_NONBLOCK on standard input would affect the shell
// too, so the terminal is opened again.
File openKeyboard() {
    for (const char* path : {"/dev/stdin", "/dev/tty"}) {
        if (File keyboard(::open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC)); keyboard.descriptor() >= 0)
            return keyboard;
    }
    return File(-1);
}

// In the background, as under `timeout`, changing the terminal's settings would stop us with SIGTTOU.
bool isInBackground() {
    const pid_t foreground = ::tcgetpgrp(STDIN_FILENO);
    return foreground > 0 && foreground != ::getpgrp();
}

}  // namespace

Screen::Screen(std::function<void(char)> takeKey) {
    termios settings{};
    if (::isatty(STDOUT_FILENO) == 0 || ::tcgetattr(STDIN_FILENO, &settings) != 0 || isInBackground())
        return;
    m_settings = settings;
    settings.c_lflag &= ~tcflag_t{ICANON | ECHO};
    ::tcsetattr(STDIN_FILENO, TCSANOW, &settings);
    std::fputs("\x1b[?1049h\x1b[?25l\x1b[?7l", stdout);  // alternate screen, no cursor, no wrapping
    std::fflush(stdout);
    m_keyboard = openKeyboard();
    if (m_keyboard.descriptor() < 0)
        return;
    m_keys.setSocket(m_keyboard.descriptor());
    m_keys.setEnabled(true);
    QObject::connect(&m_keys, &QSocketNotifier::activated, [this, takeKey = std::move(takeKey)] {
        char key = 0;
        const ssize_t count = ::read(m_keyboard.descriptor(), &key, 1);
        m_keys.setEnabled(count == 1 || (count < 0 && errno == EAGAIN));
        if (count == 1)
            takeKey(key);
    });
}

Screen::~Screen() {
    if (!m_settings)
        return;
    std::fputs("\x1b[?7h\x1b[?25h\x1b[?1049l", stdout);
    std::fflush(stdout);
    if (!isInBackground())
        ::tcsetattr(STDIN_FILENO, TCSANOW, &*m_settings);
}

QSize Screen::size() const {
    constexpr QSize withoutTerminal{120, 30};
    winsize window{};
    const bool isKnown = isTerminal() && ::ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_row > 0;
    return isKnown ? QSize(window.ws_col, window.ws_row) : withoutTerminal;
}

void Screen::show(const QString& text) const {
    const QString fitting = text.section('\n', 0, size().height() - 1);
    printResult(isTerminal() ? "\x1b[H" + QString(fitting).replace('\n', "\x1b[K\n") + "\x1b[J" : fitting + '\n');
    std::fflush(stdout);
}

}  // namespace ember
