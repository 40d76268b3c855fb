#include "ui/features/record/check_list.h"

#include "ui/kit/notice.h"

#include <QBoxLayout>

namespace ember {

CheckList::CheckList() {
    setObjectName("checks");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    hide();
}

void CheckList::showChecks(const Preflight& preflight) {
    std::vector<Check> failed = preflight.checks;
    std::erase_if(failed, [](const Check& check) { return check.verdict < Check::Verdict::Limits; });
    std::ranges::stable_sort(failed, std::greater(), &Check::verdict);
    for (const QString& note : preflight.plan.notes)
        failed.push_back({.verdict = Check::Verdict::Limits, .finding = note});
    replace(std::move(failed), !preflight.settings.host.isRemote() && !preflight.settings.isElevated);
}

void CheckList::showFailure(const QString& message) {
    replace({{.verdict = Check::Verdict::Prevents, .finding = message}}, false);
}

void CheckList::replace(std::vector<Check> checks, bool canElevate) {
    QStringList texts;
    for (Check& check : checks) {
        check.yieldsToRoot &= canElevate;
        texts << check.text() + QString::number(raw(check.verdict)) + (check.yieldsToRoot ? "+" : "");
    }
    if (std::exchange(m_shown, texts) == texts)  // it would flicker at every key
        return;
    qDeleteAll(findChildren<Notice*>());
    for (const Check& check : checks) {
        auto* notice = new Notice(this);
        layout()->addWidget(notice);
        notice->setQuiet(check.verdict != Check::Verdict::Prevents);
        notice->report(check.finding, check.fix, check.instead);
        if (check.yieldsToRoot)
            notice->offer("elevateNow", tr("Run perf as Root"), [this] { emit elevationRequested(); });
    }
    setVisible(!checks.empty());
}

}  // namespace ember
