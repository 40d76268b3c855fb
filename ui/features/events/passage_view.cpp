#include "ui/features/events/passage_view.h"

#include "core/table/plain_text.h"
#include "ui/kit/theme.h"
#include "ui/kit/tooltips.h"

#include <QTextBlock>

namespace ember {
namespace {

QTextCharFormat formatOf(const QColor& color, QFont::Weight weight = QFont::Normal) {
    QTextCharFormat format;
    format.setForeground(color);
    format.setFontWeight(weight);
    return format;
}

QTextCharFormat codeFormat() {
    QTextCharFormat format = formatOf(theme().text);
    format.setFont(codeFont());
    return format;
}

}  // namespace

PassageView::PassageView() {
    setObjectName("passages");
    setFrameShape(QFrame::NoFrame);
    setTabChangesFocus(true);
    setUndoRedoEnabled(false);
    document()->setDocumentMargin(14);
}

void PassageView::addTitle(const QString& title, const QString& subtitle) {
    QTextCharFormat large = formatOf(theme().text, QFont::DemiBold);
    large.setFontPointSize(font().pointSizeF() * 1.3);
    startBlock(22).insertText(printable(title), large);
    if (!subtitle.isEmpty())
        startBlock(2).insertText(printable(subtitle), formatOf(theme().muted));
}

void PassageView::addPassages(const std::vector<Passage>& passages) {
    for (const auto& [heading, text, kind] : passages) {
        const QColor color = kind == Passage::Kind::Warning ? theme().danger : theme().muted;
        if (!heading.isEmpty())
            startBlock(14).insertText(heading, formatOf(color, QFont::DemiBold));
        startBlock(heading.isEmpty() ? 8 : 2)
            .insertText(text, kind == Passage::Kind::Code ? codeFormat() : formatOf(theme().text));
    }
}

void PassageView::addFault(const QString& text, const SpecError& error) {
    const QString shown = printable(text) + ' ';  // so that an error at the end can be marked
    QTextCharFormat wrong = codeFormat();
    wrong.setBackground(theme().danger);
    wrong.setForeground(theme().surface);
    QTextCursor cursor = startBlock(0);
    cursor.insertText(shown.left(error.start), codeFormat());
    cursor.insertText(shown.mid(error.start, error.length), wrong);
    cursor.insertText(shown.mid(error.start + error.length), codeFormat());
    startBlock(10).insertText(printable(describe(error)), formatOf(theme().danger));
}

QTextCursor PassageView::startBlock(int spaceAbove) {
    QTextCursor cursor(document());
    cursor.movePosition(QTextCursor::End);
    QTextBlockFormat block;
    block.setLineHeight(125, QTextBlockFormat::ProportionalHeight);
    block.setTopMargin(document()->isEmpty() ? 0 : spaceAbove);
    if (document()->isEmpty())
        cursor.setBlockFormat(block);
    else
        cursor.insertBlock(block);
    return cursor;
}

QString eventTooltip(const std::string& name) {
    return "<b>" + printable(name).toHtmlEscaped() + "</b>" + proseTooltip(describeRecordedEvent(name));
}

}  // namespace ember
