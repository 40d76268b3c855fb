#pragma once

#include "core/base/ids.h"
#include "core/table/rgb.h"

#include <QColor>
#include <QFont>

namespace ember {

// The window's colours. resources/style.qss calls them by these names: `@muted`.
struct Theme {
    Appearance appearance = Appearance::Light;
    QColor chrome;   // behind tool bars, tabs and the status line
    QColor surface;  // behind views and fields
    QColor hover;
    QColor line;
    QColor text;
    QColor muted;  // secondary text
    QColor disabled;
    QColor accent;
    QColor onAccent;
    QColor selection;
    QColor danger;
};

enum class ThemeChoice : std::uint8_t { System, Light, Dark };

ThemeChoice storedTheme();
void storeTheme(ThemeChoice choice);

// Restyles the whole application.
void applyTheme(ThemeChoice choice);
const Theme& theme();
QFont codeFont();

inline QColor toColor(Rgb rgb) {
    return QColor::fromRgb(raw(rgb));
}

inline QColor translucent(QColor color, float opacity) {
    color.setAlphaF(opacity);
    return color;
}

}  // namespace ember
