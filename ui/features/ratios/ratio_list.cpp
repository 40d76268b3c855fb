#include "ui/features/ratios/ratio_list.h"

#include "core/features/ratios/ratio_text.h"
#include <QHeaderView>

namespace ember {
namespace {

// Callers and callees need room too.
constexpr int maxRowsOnScreen = 7;
constexpr int minRowsOnScreen = 2;

ColumnTable functionRatioTable(const Profile& profile, FunctionId function) {
    const Recording& recording = profile.recording();
    const std::vector<Ratio>& ratios = ratiosOf(profile);
    ColumnTable table(guiStyle);
    const auto of = table.setRows(ratiosOfFunction(profile, function));
    table.label("name", RatioList::tr("Ratios"), [&ratios](std::size_t entry) { return ratioTitle(ratios[entry]); })
        .withTooltip([&recording, &ratios](std::size_t entry) { return describeRatio(recording, ratios[entry]); })
        .stretched()
        .wrapsTooltip = true;
    const auto add = [&](const char* key, const QString& title, const QString& explanation,
                         const Getter<RatioValue>& get) {
        // A list of nothing but blanks would look as if it were still loading.
        const auto text = [&ratios, get](std::size_t entry) {
            return get(entry).value ? formatRatio(ratios[entry], get(entry)) : QString("–");
        };
        table.label(key, title, text)
            .withTooltip([get](std::size_t entry) { return basisOf(get(entry)); })
            .explained(explanation)
            .alignment = Alignment::Right;
    };
    add("self", Tr::tr("Self"), explainSelfCost(), of(&FunctionRatio::self));
    add("total", Tr::tr("Total"), explainTotalCost(), of(&FunctionRatio::total));
    return table;
}

}  // namespace

RatioList::RatioList(Session& session)
    : ProfileTable("ratios", tr("Ratios")), m_session(&session), m_update(*this, session, [this] { fill(); }) {
    attach(session);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
    hide();

    connect(&session, &Session::documentChanged, this, [this] { setVisible(ratioCount() > 0); });
    connect(&session, &Session::viewChanged, this, [this] {
        if (m_session->selectedFunction() != m_function)
            m_update.request();
    });
    connect(model(), &QAbstractItemModel::modelReset, this, &QWidget::updateGeometry);
}

QSize RatioList::sizeHint() const {
    return sizeFor(maxRowsOnScreen);
}

QSize RatioList::minimumSizeHint() const {
    return sizeFor(minRowsOnScreen);
}

QSize RatioList::sizeFor(int maxRows) const {
    const int rows = std::min(ratioCount(), maxRows);
    return {0, header()->sizeHint().height() + (rows * std::max(sizeHintForRow(0), 0)) + (2 * frameWidth())};
}

int RatioList::ratioCount() const {
    return m_session->profile() ? int(ratiosOf(*m_session->profile()).size()) : 0;
}

void RatioList::fill() {
    m_function = m_session->selectedFunction();
    if (!m_function) {
        clear();
        return;
    }
    m_update.start([function = *m_function](const Profile& profile) { return functionRatioTable(profile, function); },
                   std::bind_front(&RatioList::setContent, this));
}

}  // namespace ember
