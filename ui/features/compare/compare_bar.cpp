#include "ui/features/compare/compare_bar.h"

#include "core/base/run_files.h"
#include "core/features/compare/change_text.h"
#include "core/table/plain_text.h"
#include "ui/kit/controls.h"
#include "ui/kit/icons.h"
#include "ui/kit/labels.h"
#include "ui/kit/layouts.h"
#include "ui/kit/link_row.h"
#include "ui/kit/tooltips.h"

#include <QCheckBox>
#include <QStyle>

#include <ranges>

namespace ember {

CompareBar::CompareBar(Session& session)
    : m_session(&session),
      m_verdict(plainLabel()),
      m_totals(nameLabel()),
      m_baseline(new ElidedLabel),
      m_shares(new QCheckBox(tr("Relative"))),
      m_improvements(new LinkRow("gains", "plain")),
      m_regressions(new LinkRow("losses", "plain")),
      m_evidence(new LinkRow("evidence", "remark")),
      m_caveats(new LinkRow("caveats", "warning")) {
    setObjectName("compareBar");
    m_verdict->setObjectName("verdict");
    m_totals->setObjectName("compareTotals");
    m_shares->setObjectName("shares");
    m_shares->setToolTip(tr("Compare percentages of each recording’s total, for runs of different length"));
    QToolButton* swap = makeLinkButton(tr("Swap"), tr("Swap the baseline and the current recording"));
    QToolButton* stop = makeIconButton(themedIcon("close", &Theme::muted), tr("Stop comparing"));
    m_shares->setFocusPolicy(Qt::TabFocus);

    QLayout* top =
        makeRow({.margins = {12, 4, 6, 0}, .gap = 12}, {m_verdict, m_totals, {m_baseline, 1}, m_shares, swap, stop});
    QLayout* links = makeRow({}, {m_improvements, m_regressions, stretch(1)});
    setLayout(makeColumn(flush, {top, links, m_evidence, m_caveats}));
    hide();

    connect(m_shares, &QCheckBox::toggled, this,
            [this](bool isOn) { m_session->setBasis(isOn ? Basis::Relative : Basis::Absolute); });
    connect(swap, &QToolButton::clicked, &session, &Session::swapSides);
    connect(stop, &QToolButton::clicked, &session, &Session::stopComparing);
    connect(&session, &Session::profileChanged, this, &CompareBar::refresh);
}

void CompareBar::refresh() {
    const auto& profile = m_session->profile();
    const OpenedRecording* baseline =
        profile && profile->document()->baseline() ? &*profile->document()->baseline() : nullptr;
    setVisible(baseline != nullptr);
    if (!baseline)
        return;
    const Path& path = baseline->paths.front();
    m_baseline->setText(isRunBefore(path, profile->document()->path())
                            ? tr("vs. the previous run")
                            : tr("vs. %1").arg(printable(path.filename().native())));
    m_baseline->setToolTip(plainTooltip(printable(path.native())));
    m_shares->setChecked(m_session->basis() == Basis::Relative);
    m_verdict->hide();
    m_evidence->setContent({});
    if (comparisonOf(*profile)) {
        showVerdict(*comparisonOf(*profile));
        showChanges(*comparisonOf(*profile));
        return;
    }
    m_totals->setText(tr("Not compared"));
    m_improvements->setContent({});
    m_regressions->setContent({});
    m_caveats->setContent(printable(whyNotCompared(*profile)));
}

// Shares cannot all fall, so they have no verdict without a gate.
void CompareBar::showVerdict(const ComparedProfile& compared) {
    const Comparison& comparison = compared.comparison();
    if (comparison.basis() == Basis::Relative)
        return;
    const Verdict verdict = compared.verdict();
    m_verdict->setText(verdict.title());
    m_verdict->setProperty("role", verdict.word());
    style()->polish(m_verdict);
    m_verdict->show();
    std::vector<LinkRow::Link> links;
    if (comparison.runs(Side::After).count() == 1)
        links.push_back({tr("Repeat…"), tr("Record the program several times, and compare that with the baseline"),
                         [session = m_session] { emit session->repeatsRequested(); }});
    if (!comparison.isPaired() || verdict.kind == Verdict::Kind::Inconclusive)
        links.push_back({tr("Run in Turns…"), tr("Record both commands in turns until the verdict is clear"),
                         [session = m_session] { emit session->trialRequested(); }});
    m_evidence->setContent((verdict.evidence(comparison) + ' ' + verdict.advice(comparison)).trimmed(), links);
}

void CompareBar::showChanges(const ComparedProfile& compared) {
    constexpr int maxListed = 2;
    const ChangeHeadline& headline = compared.headline();
    const auto linksTo = [&](const std::vector<ChangeRow>& rows) {
        std::vector<LinkRow::Link> links;
        for (const ChangeRow& row : rows | std::views::take(maxListed)) {
            const FunctionId id{raw(row.id)};
            const bool hasSource = !compared.comparison().recording(Side::After).functions()[id].file.empty();
            links.push_back({briefChange(compared.comparison(), row), describeChange(compared.comparison(), row.self),
                             [session = m_session, id, hasSource] {
                                 session->select(id);
                                 if (hasSource)
                                     session->showView("changes");
                             }});
        }
        return links;
    };
    m_totals->setText(headline.totals(compared.comparison()));
    if (headline.improvements.empty() && headline.regressions.empty())
        m_improvements->setContent(describeNoChange(compared.comparison()));
    else
        m_improvements->setContent(headline.improvements.empty() ? QString() : tr("Top improvements"),
                                   linksTo(headline.improvements));
    m_regressions->setContent(headline.regressions.empty() ? QString() : tr("Top regressions"),
                              linksTo(headline.regressions));
    m_caveats->setContent(joinMessages(compared.caveats()));
}

}  // namespace ember
