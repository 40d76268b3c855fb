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
    std::optional<Grouping> table;  // if unset, it opens the callers of the finding's function
    bool opensCaller = false;       // opens the caller's source instead
};

Link linkOf(const Finding& finding) {
    switch (finding.kind) {
    case FindingKind::Blocked:
        return finding.caller ? Link{FindingList::tr("Show source"), std::nullopt, true}
                              : Link{FindingList::tr("Show callers")};
    case FindingKind::Runnable:
    case FindingKind::HotFunction:
    case FindingKind::Allocator:
        return {FindingList::tr("Show callers")};
    case FindingKind::Kernel:
    case FindingKind::Library:
        return {FindingList::tr("Show modules"), Grouping::Module};
    case FindingKind::Idle:
    case FindingKind::OneBusyThread:
        return {FindingList::tr("Show threads"), Grouping::Thread};
    case FindingKind::Spread:
        break;
    }
    return {FindingList::tr("Show functions"), Grouping::Function};
}

}  // namespace

FindingList::FindingList(Session& session, Form form)
    : m_session(&session), m_form(form), m_update(*this, session, [this] {
          m_update.start(&findingsOf, std::bind_front(&FindingList::showFindings, this));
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
        layout()->addWidget(paragraph(tr("Nothing does, or there are too few samples to tell."), "muted"));
    for (const Finding& finding : findings) {
        layout()->addWidget(makeEntry(*profile, finding));
        if (m_form == Form::Headline)
            break;
    }
}

QWidget* FindingList::makeEntry(const Profile& profile, const Finding& finding) {
    const Link link = linkOf(finding);
    QToolButton* button = makeLinkButton(link.text);
    connect(button, &QToolButton::clicked, this, [this, link, function = finding.function, caller = finding.caller] {
        if (link.table) {
            emit m_session->groupingRequested(*link.table);
        } else if (link.opensCaller) {
            m_session->showSource(*caller);
        } else {
            m_session->select(*function);
            emit m_session->callersRequested();
        }
    });

    const QString sentence = sentenceOf(profile.recording(), finding, profile.costs().all());
    auto* label = new ElidedLabel(m_form == Form::Whole ? &Theme::text : &Theme::muted);
    label->setText(sentence);
    label->setToolTip(plainTooltip(sentence));

    QBoxLayout* row = makeRow({.gap = 6}, {label, button});
    QWidget* widget = widgetWith(row);
    row->insertStretch(m_form == Form::Whole ? -1 : 0, 1);
    return widget;
}

}  // namespace ember
