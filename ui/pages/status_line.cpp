#include "ui/pages/status_line.h"

#include "core/present/event_names.h"
#include "core/present/short_names.h"
#include "core/present/units.h"
#include "ui/models/tooltips.h"
#include "ui/widgets/labels.h"

#include <QBoxLayout>

namespace ember {

StatusLine::StatusLine(const Session& session, QWidget* legend)
    : m_session(&session), m_summary(new ElidedLabel), m_selection(new ElidedLabel) {
    setObjectName("statusLine");
    m_summary->setObjectName("summary");
    m_selection->setColor(&Theme::text);
    m_selection->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 6, 12, 6);
    row->setSpacing(0);
    row->addWidget(m_summary);
    row->addSpacing(24);
    row->addWidget(m_selection, 1);
    row->addWidget(legend);

    connect(&session, &Session::profileChanged, this, &StatusLine::refresh);
    connect(&session, &Session::viewChanged, this, &StatusLine::refresh);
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
    QStringList parts{formatSamples(profile.sampleCount())};
    if (event.unit == Unit::Time)
        parts
            << tr("%1 of %2", "6.03 s of CPU time").arg(formatWeight(event, profile.costs().all()), eventTitle(event));
    else if (event.unit == Unit::Occurrences)
        parts << formatWeight(event, profile.costs().all());
    const auto& threads = profile.threads();
    if (!threads.empty() && !profile.recording().threads()[threads.front().id].name.empty())
        parts << tr("%n thread(s)", nullptr, int(threads.size()));
    if (profile.costs().all() < profile.health().total)
        parts << tr("filtered to %1 of the recording; percentages are of this part")
                     .arg(formatPercent(profile.costs().all(), profile.health().total));
    return parts.join(" · ");
}

QString StatusLine::summaryOf(const Profile& profile, FunctionId function) {
    const CostRow<FunctionId>& cost = profile.costOf(function);
    return tr("%1: self %2, total %3")
        .arg(shortNames(profile.recording().functions()[function].name).back(),
             formatPercent(cost.self, profile.costs().all()), formatPercent(cost.total, profile.costs().all()));
}

}  // namespace ember
