#include "ui/shell/pages/status_line.h"

#include "core/features/compare/repeated_runs.h"
#include "core/features/health/health.h"
#include "core/features/waits/wait_report.h"
#include "core/heap/heap_event.h"
#include "core/query/error_text.h"
#include "core/table/event_names.h"
#include "core/table/short_names.h"
#include "core/table/units.h"
#include "ui/features/events/passage_view.h"
#include "ui/kit/controls.h"
#include "ui/kit/labels.h"
#include "ui/kit/layouts.h"

namespace ember {

StatusLine::StatusLine(Session& session, QWidget* legend)
    : m_session(&session),
      m_summary(new ElidedLabel),
      m_running(makeLinkButton()),
      m_selection(new ElidedLabel(&Theme::text)),
      m_update(*this, session, [this] { countRunning(); }) {
    setObjectName("statusLine");
    m_summary->setObjectName("summary");
    m_running->setObjectName("running");
    m_running->setToolTip(
        tr("Average number of CPUs in use, and the number of threads. The Waits view shows why threads were off-CPU."));
    m_running->hide();
    m_selection->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    setLayout(makeRow({.margins = {12, 6, 12, 6}, .gap = 0},
                      {m_summary, space(8), m_running, space(16), {m_selection, 1}, space(16), legend}));

    connect(&session, &Session::profileChanged, this, &StatusLine::refresh);
    connect(&session, &Session::viewChanged, this, &StatusLine::refresh);
    connect(&session, &Session::documentChanged, m_running, &QWidget::hide);
    connect(m_running, &QToolButton::clicked, &session, [&session] { session.showView("waits"); });
}

void StatusLine::countRunning() {
    if (m_session->profile()->recording().schedule().isEmpty())
        return;
    m_update.start([](const Profile& profile) { return concurrencyOf(profile.recording(), profile.filter()); },
                   [this](const std::shared_ptr<const Profile>&, const std::optional<Concurrency>& concurrency) {
                       m_running->setText(
                           tr("Average: %1").arg(describeConcurrency(concurrency.value_or(Concurrency()))));
                       m_running->show();
                   });
}

void StatusLine::refresh() {
    const auto& profile = m_session->profile();
    const std::optional<FunctionId> function = m_session->selectedFunction();
    m_summary->setText(profile ? summaryOf(*profile) : QString());
    m_summary->setToolTip(profile ? eventTooltip(profile->event().name) : QString());
    m_selection->setText(function ? summaryOf(*profile, *function) : QString());
}

QString StatusLine::summaryOf(const Profile& profile) {
    const Event& event = profile.event();
    QStringList parts;
    if (event.decimals == 0 && !event.samples.hasDuration)  // otherwise its rows are not samples
        parts << formatSamples(profile.sampleCount());
    if (event.unit == Unit::Memory && HeapEvent::of(event))
        parts << Tr::tr("%1: %2").arg(eventTitle(event), formatEstimate(event, estimateOfAll(profile)));
    else if (event.unit == Unit::Time || event.unit == Unit::Memory || event.decimals > 0)
        parts << tr("%1 of %2", "6.03 s of CPU time")
                     .arg(formatEstimate(event, estimateOfAll(profile)), eventTitle(event));
    else if (event.unit == Unit::Occurrences)
        parts << formatEstimate(event, estimateOfAll(profile));
    if (const QString repeats = describeRepeats(profile.recording(), profile.filter()); !repeats.isEmpty())
        parts << repeats;
    const auto& threads = profile.threads();
    // With a schedule, the link beside this counts the threads, also those without samples.
    if (profile.recording().schedule().isEmpty() && !threads.empty() &&
        !profile.recording().threads()[threads.front().id].name.empty())
        parts << tr("%n thread(s)", nullptr, int(threads.size()));
    // A heap's growth or peak in a time range is no part of the whole recording's.
    if (profile.costs().all() < healthOf(profile).total && !(profile.selection().cut && HeapEvent::of(event)))
        parts << tr("filtered to %1 of the recording; percentages are relative to this part")
                     .arg(formatPercent(profile.costs().all(), healthOf(profile).total));
    return parts.join(" · ");
}

QString StatusLine::summaryOf(const Profile& profile, FunctionId function) {
    const CostRow<FunctionId>& cost = profile.costOf(function);
    return tr("%1: self %2, total %3")
        .arg(shortNames(profile.recording().functions()[function].name).back(),
             formatPercent(cost.self, profile.costs().all()), formatPercent(cost.total, profile.costs().all()));
}

}  // namespace ember
