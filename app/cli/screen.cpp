#include "app/cli/screen.h"

#include "app/cli/terminal.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdio>

namespace ember {

Screen::Screen(std::function<void(char)> takeKey) {
    termios settings{};
    if (::isatty(STDOUT_FILENO) == 0 || ::tcgetattr(STDIN_FILENO, &settings) != 0)
        return;
    m_settings = settings;
    settings.c_lflag &= ~tcflag_t{ICANON | ECHO};
    ::tcsetattr(STDIN_FILENO, TCSANOW, &settings);
    std::fputs("\x1b[?1049h\x1b[?25l\x1b[?7l", stdout);  // the other screen, without a cursor or wrapping
    m_keys.setSocket(STDIN_FILENO);
    m_keys.setEnabled(true);
    QObject::connect(&m_keys, &QSocketNotifier::activated, [this, takeKey = std::move(takeKey)] {
        char key = 0;
        m_keys.setEnabled(::read(STDIN_FILENO, &key, 1) == 1);
        takeKey(key);
    });
}

Screen::~Screen() {
    if (!m_settings)
        return;
    std::fputs("\x1b[?7h\x1b[?25h\x1b[?1049l", stdout);
    std::fflush(stdout);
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
