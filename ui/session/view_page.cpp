#include "ui/session/view_page.h"

#include "ui/kit/labels.h"
#include "ui/kit/tooltips.h"

#include <QIODevice>

namespace ember {

TableSource tableSource(std::string key, std::function<DataTable(const Profile&, Progress&)> makeTable) {
    return [key = std::move(key), makeTable = std::move(makeTable)](const Profile& profile, TableFormat format,
                                                                    QIODevice& out, Progress& progress) {
        const std::string text = TableOutput(format).data(key, [&] { return makeTable(profile, progress); }).bytes();
        out.write(text.data(), std::ssize(text));
    };
}

QWidget* ViewPage::legend() {
    m_note = new ElidedLabel;
    m_note->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    return m_note;
}

void ViewPage::setNote(const QString& note) {
    m_note->setText(note);
    m_note->setToolTip(note.isEmpty() ? QString() : plainTooltip(note));
}

void ViewPage::showPart(QWidget* part) {
    setCurrentWidget(part);
    setFocusProxy(part);
}

}  // namespace ember
