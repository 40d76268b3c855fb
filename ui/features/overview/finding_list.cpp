#include "ui/features/overview/finding_list.h"

#include "core/features/overview/finding_text.h"
#include "ui/kit/controls.h"
#include "ui/kit/labels.h"
#include "ui/kit/layouts.h"
#include "ui/kit/tooltips.h"

namespace ember {
namespace {

struct Link {
    QString text;
    std::function<void(Session&)> follow;
};

Link toTable(const QString& text, Grouping grouping) {
    return {text, [grouping](Session& session) { emit session.groupingRequested(grouping); }};
}

Link toSource(FunctionId function, const std::optional<SourceLine>& line = std::nullopt) {
    return {FindingList::tr("Show source"), [function, line](Session& session) { session.showSource(function, line); }};
}

Link toCallers(FunctionId function) {
    return {FindingList::tr("Show callers"), [function](Session& session) {
                session.select(function);
                emit session.callersRequested();
            }};
}

Link toOwner(const Finding& finding, const Recording& recording) {
    const Link link = recording.code() ? toSource(*finding.function, finding.line) : toCallers(*finding.function);
    return {link.text, [link, event = finding.heap.event](Session& session) {
                session.showEvent(event);
                link.follow(session);
            }};
}

// A busy stall is a range of samples, and a blocked one is a single wait.
void showStall(Session& session, const Stall& stall) {
    const Recording& recording = session.profile()->recording();
    if (stall.kind != Stall::Kind::Busy) {
        session.showMoment({stall.thread, stall.span.first});
        return;
    }
    session.setFilter(session.view().filter.with(rangeOfStall(recording, stall)));
    session.showView("flame");
}

Link linkOf(const Finding& finding, const Recording& recording) {
    switch (finding.kind) {
    case FindingKind::Stall:
        return {FindingList::tr("Show on timeline"),
                [stall = *finding.stall](Session& session) { showStall(session, stall); }};
    case FindingKind::Starved:
        return {FindingList::tr("Show waits"), [](Session& session) { session.showView("waits"); }};
    case FindingKind::HotLine:
        return toSource(*finding.function, finding.line);
    case FindingKind::HotOwnFunction:
        return recording.code() ? toSource(*finding.function) : toCallers(*finding.function);
    case FindingKind::Blocked:
        return finding.caller ? toSource(*finding.caller) : toCallers(*finding.function);
    case FindingKind::Runnable:
    case FindingKind::HotFunction:
    case FindingKind::Allocator:
        return toCallers(*finding.function);
    case FindingKind::Kernel:
    case FindingKind::Library:
        return toTable(FindingList::tr("Show modules"), Grouping::Module);
    case FindingKind::Idle:
    case FindingKind::OneBusyThread:
        return toTable(FindingList::tr("Show threads"), Grouping::Thread);
    case FindingKind::HeapGrowth:
    case FindingKind::MappedGrowth:
    case FindingKind::HeapPeak:
    case FindingKind::MappedPeak:
    case FindingKind::HeapChurn:
        return toOwner(finding, recording);
    case FindingKind::Spread:
        break;
    }
    return toTable(FindingList::tr("Show functions"), Grouping::Function);
}

}  // namespace

FindingList::FindingList(Session& session, Form form)
    : m_session(&session), m_form(form), m_update(*this, session, [this] {
          m_update.start([](const Profile& profile, Progress& progress) { return findingsOf(profile, progress); },
                         std::bind_front(&FindingList::showFindings, this));
      }) {
    setLayout(makeColumn({.gap = 2}));
    connect(&session, &Session::documentChanged, this, &FindingList::clear);
}

void FindingList::clear() {
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void FindingList::showFindings(const std::shared_ptr<const Profile>& profile, const std::vector<Finding>& findings) {
    clear();
    if (findings.empty() && m_form == Form::Whole)
        layout()->addWidget(paragraph(tr("Nothing stands out, or there are too few samples to tell."), "muted"));
    for (const Finding& finding : findings) {
        layout()->addWidget(makeEntry(*profile, finding));
        if (m_form == Form::Headline)
            break;
    }
}

QWidget* FindingList::makeEntry(const Profile& profile, const Finding& finding) {
    const Link link = linkOf(finding, profile.recording());
    QToolButton* button = makeLinkButton(link.text);
    connect(button, &QToolButton::clicked, this, [this, link] { link.follow(*m_session); });

    const QString sentence = sentenceOf(profile.recording(), finding, profile.costs().all());
    auto* label = new ElidedLabel(m_form == Form::Whole ? &Theme::text : &Theme::muted);
    label->setText(sentence);
    label->setToolTip(plainTooltip(sentence));

    QBoxLayout* row = makeRow({.gap = 6}, {label, button});
    if (finding.suggestsHeapProfile) {
        QToolButton* record = makeLinkButton(tr("Record Memory…"));
        connect(record, &QToolButton::clicked, this,
                [this] { emit m_session->remedyRequested(Diagnostic::Action::RecordMemory); });
        row->addWidget(record);
    }
    QWidget* widget = widgetWith(row);
    row->insertStretch(m_form == Form::Whole ? -1 : 0, 1);
    return widget;
}

}  // namespace ember
