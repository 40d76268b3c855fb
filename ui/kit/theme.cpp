#include "ui/kit/theme.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QPalette>
#include <QSettings>
#include <QToolTip>

namespace ember {
namespace {

constexpr auto themeSetting = "theme";

const Theme light{.appearance = Appearance::Light,
                  .chrome = 0xf6f6f7,
                  .surface = 0xffffff,
                  .hover = 0xebebee,
                  .line = 0xdedfe3,
                  .text = 0x1f2024,
                  .muted = 0x656872,
                  .disabled = 0xb0b2b9,
                  .accent = 0xbd540a,
                  .onAccent = 0xffffff,
                  .selection = 0xfde9cf,
                  .danger = 0xb3261e};
const Theme dark{.appearance = Appearance::Dark,
                 .chrome = 0x232429,
                 .surface = 0x1a1b1f,
                 .hover = 0x303238,
                 .line = 0x383a42,
                 .text = 0xe6e7ea,
                 .muted = 0x9da1ab,
                 .disabled = 0x5d6069,
                 .accent = 0xf2a44e,
                 .onAccent = 0x1f1c19,
                 .selection = 0x47351f,
                 .danger = 0xff9a8f};

bool isDark(const QPalette& palette) {
    return palette.window().color().lightness() < palette.windowText().color().lightness();
}

QPalette paletteOf(const Theme& colors) {
    QPalette palette(colors.chrome, colors.chrome);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText,
                            QPalette::ToolTipText}) {
        palette.setColor(role, colors.text);
        palette.setColor(QPalette::Disabled, role, colors.disabled);
    }
    palette.setColor(QPalette::Base, colors.surface);
    palette.setColor(QPalette::ToolTipBase, colors.surface);
    palette.setColor(QPalette::AlternateBase, colors.chrome);
    palette.setColor(QPalette::Mid, colors.line);
    palette.setColor(QPalette::PlaceholderText, colors.muted);
    palette.setColor(QPalette::Highlight, colors.selection);
    palette.setColor(QPalette::Link, colors.accent);
    return palette;
}

QString styleSheetOf(const Theme& colors) {
    QFile file(":/style.qss");
    QString sheet = file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
    for (const auto& [name, color] : {std::pair{"@chrome", colors.chrome},
                                      {"@surface", colors.surface},
                                      {"@hover", colors.hover},
                                      {"@line", colors.line},
                                      {"@text", colors.text},
                                      {"@muted", colors.muted},
                                      {"@disabled", colors.disabled},
                                      {"@accent", colors.accent},
                                      {"@onAccent", colors.onAccent},
                                      {"@selection", colors.selection},
                                      {"@danger", colors.danger}})
        sheet.replace(name, color.name());
    return sheet;
}

}  // namespace

ThemeChoice storedTheme() {
    return ThemeChoice(std::clamp(QSettings().value(themeSetting).toInt(), 0, int(ThemeChoice::Dark)));
}

void storeTheme(ThemeChoice choice) {
    QSettings().setValue(themeSetting, int(choice));
}

void applyTheme(ThemeChoice choice) {
    // Qt 6.4 has no API for the system's colour scheme, but an empty palette resolves to the platform's.
    qApp->setStyleSheet({});
    QApplication::setStyle("Fusion");
    QApplication::setPalette(QPalette());
    const bool wantsDark =
        choice == ThemeChoice::System ? isDark(QApplication::palette()) : choice == ThemeChoice::Dark;

    const Theme& colors = wantsDark ? dark : light;
    QApplication::setPalette(paletteOf(colors));
    QToolTip::setPalette(paletteOf(colors));
    qApp->setStyleSheet(styleSheetOf(colors));
}

const Theme& theme() {
    return isDark(QApplication::palette()) ? dark : light;
}

QFont codeFont() {
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPointSizeF(QApplication::font().pointSizeF());
    return font;
}

}  // namespace ember
