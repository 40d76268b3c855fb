#include "ui/kit/tooltips.h"

#include <QGuiApplication>
#include <QPalette>

namespace ember {

QString plainTooltip(const QString& text) {
    return "<div style='white-space:pre'>" + text.toHtmlEscaped() + "</div>";
}

QString proseTooltip(const QString& text) {
    return "<p style='white-space:pre-wrap'>" + text.trimmed().toHtmlEscaped() + "</p>";
}

namespace tooltip {

QString muted(const QString& text) {
    return QString("<span style='color:%1'>%2</span>")
        .arg(QGuiApplication::palette().placeholderText().color().name(), text.toHtmlEscaped());
}

QString heading(const QString& title, const QString& detail) {
    return QString("<div style='white-space:%1'><b>%2</b></div><div style='white-space:pre'>%3</div>")
        .arg(title.size() > longestUnwrappedLine ? "pre-wrap" : "pre", title.toHtmlEscaped(), muted(detail));
}

// Sets its own width, since a tooltip with a table would squeeze a sentence into the table's.
QString wrapped(const QString& text) {
    return "<table width=340 cellspacing=0><tr><td>" + muted(text) + "</table>";
}

QString row(const QString& label, const QString& amountMarkup, const QString& shareMarkup) {
    const QString cell = "<td align=right style='white-space:pre; padding-left:14px'>";
    return "<tr><td style='white-space:pre'>" + muted(label) + cell + amountMarkup + cell + shareMarkup;
}

QString table(const QString& rows) {
    return "<table cellspacing=0 cellpadding=1 style='margin-top:6px'>" + rows + "</table>";
}

QString lines(const QStringList& markup) {
    return "<div style='white-space:pre; margin-top:6px'>" + markup.join("<br>") + "</div>";
}

}  // namespace tooltip
}  // namespace ember
