#include "ui/features/ratios/ratio_list.h"

#include "core/features/ratios/ratio.h"
#include "ui/features/ratios/ratio_list_model.h"
#include "ui/kit/table/cell_delegate.h"

#include <QHeaderView>

namespace ember {
namespace {

// Callers and callees need room too.
constexpr int maxRowsInSight = 7;
constexpr int fewestRowsInSight = 2;

}  // namespace

RatioList::RatioList(Session& session) : RatioList(session, new RatioListModel) {}

RatioList::RatioList(Session& session, RatioListModel* model)
    : CostView(model, RatioListModel::NameColumn),
      m_session(&session),
      m_ratios(model),
      m_update(*this, session, [this] { fill(); }) {
    setObjectName("ratios");
    setAccessibleName(tr("Ratios"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
    for (const int column : {RatioListModel::SelfColumn, RatioListModel::TotalColumn})
        header()->resizeSection(column, CellDelegate::ratioWidth(fontMetrics()));
    hide();

    connect(&session, &Session::documentChanged, this, [this] {
        m_ratios->setContent(nullptr, {});
        setVisible(ratioCount() > 0);
    });
    connect(&session, &Session::viewChanged, this, [this] {
        if (m_session->selectedFunction() != m_function)
            m_update.request();
    });
    connect(model, &RatioListModel::modelReset, this, &QWidget::updateGeometry);
}

QSize RatioList::sizeHint() const {
    return sizeFor(maxRowsInSight);
}

QSize RatioList::minimumSizeHint() const {
    return sizeFor(fewestRowsInSight);
}

QSize RatioList::sizeFor(int mostRows) const {
    const int rows = std::min(ratioCount(), mostRows);
    return {0, header()->sizeHint().height() + (rows * std::max(sizeHintForRow(0), 0)) + (2 * frameWidth())};
}

int RatioList::ratioCount() const {
    return m_session->profile() ? int(ratiosOf(*m_session->profile()).size()) : 0;
}

void RatioList::fill() {
    m_function = m_session->selectedFunction();
    if (!m_function) {
        m_ratios->setContent(nullptr, {});
        return;
    }
    m_update.start(
        [function = *m_function](const Profile& profile) {
            return ratiosOfFunction(profile.recording(), ratiosOf(profile), profile.filter(), profile.tree(), function);
        },
        std::bind_front(&RatioListModel::setContent, m_ratios));
}

}  // namespace ember
