#pragma once

#include "core/base/file.h"

#include <QSize>
#include <QSocketNotifier>

#include <termios.h>

#include <functional>
#include <optional>

namespace ember {

// Switches a terminal to the alternate screen and unbuffered keys while it lives. Without one, frames are just printed.
class Screen {
public:
    explicit Screen(std::function<void(char key)> takeKey);
    ~Screen();
    Q_DISABLE_COPY_MOVE(Screen)

    bool isTerminal() const { return m_settings.has_value(); }
    QSize size() const;                    // in characters
    void show(const QString& text) const;  // throws an Error if it cannot be written

private:
    std::optional<termios> m_settings;  // to restore
    File m_keyboard{-1};
    QSocketNotifier m_keys{QSocketNotifier::Read};
};

}  // namespace ember
