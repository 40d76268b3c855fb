#include "ui/features/record/record_monitor.h"

#include "core/table/units.h"
#include "ui/kit/layouts.h"

#include <QFontDatabase>
#include <QLabel>
#include <QLocale>
#include <QPlainTextEdit>
#include <QScrollBar>

#include <utility>

namespace ember {

RecordMonitor::RecordMonitor(QWidget* parent)
    : QWidget(parent), m_state(new QLabel(this)), m_figures(new QLabel(this)), m_output(new QPlainTextEdit(this)) {
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    m_state->setFont(bold);
    m_figures->setObjectName("figures");

    m_output->setObjectName("output");
    m_output->setAccessibleName(tr("The program’s output"));
    setRunsProgram(true);
    m_output->setReadOnly(true);
    m_output->setTabChangesFocus(true);
    m_output->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_output->document()->setDocumentMargin(2);

    QBoxLayout* heading = makeRow({}, {{m_state, 1}, m_figures});
    setLayout(makeColumn({}, {heading, m_output}));
    hide();
}

void RecordMonitor::setRunsProgram(bool runsProgram) {
    m_output->setPlaceholderText(runsProgram ? tr("The program has printed nothing.")
                                             : tr("Do now what is slow, then press Stop."));
}

void RecordMonitor::restart() {
    m_clock.start();
    m_tail.clear();
    m_output->clear();
    show();
}

void RecordMonitor::addOutput(const QByteArray& text) {
    constexpr qsizetype keptBytes = 32 * 1024;
    m_tail = (m_tail + text).right(keptBytes);
    m_hasNewOutput = true;
}

void RecordMonitor::refresh(const QString& state, std::optional<std::uint64_t> fileSize) {
    m_state->setText(state);
    const QString seconds = locale().toString(double(m_clock.elapsed()) / 1000, 'f', 1);
    m_figures->setText(fileSize ? tr("%1 s · %2").arg(seconds, formatBytes(*fileSize)) : tr("%1 s").arg(seconds));
    if (!std::exchange(m_hasNewOutput, false))
        return;

    QScrollBar* scroll = m_output->verticalScrollBar();
    const int position = scroll->value();
    const bool followsEnd = position == scroll->maximum();
    m_output->setPlainText(QString::fromUtf8(m_tail));
    scroll->setValue(followsEnd ? scroll->maximum() : position);
}

}  // namespace ember
