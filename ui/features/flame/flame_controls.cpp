#include "ui/features/flame/flame_controls.h"

#include "core/features/compare/compared_profile.h"
#include "core/query/filter/heap_snapshot.h"
#include "core/query/filter/time_labels.h"
#include "ui/features/flame/color_choice.h"
#include "ui/features/flame/flame_settings.h"
#include "ui/kit/controls.h"
#include "ui/kit/flat_combo_box.h"
#include "ui/kit/layouts.h"

#include <QComboBox>

namespace ember {
namespace {

constexpr int maxThreadsOffered = 50;  // any other can be soloed in the timeline

template <class Choice>
void remember(QComboBox& box, StoredChoice<Choice> stored) {
    box.setCurrentIndex(raw(stored.get()));
    QObject::connect(&box, &QComboBox::currentIndexChanged, [stored](int index) { stored.set(Choice(index)); });
}

}  // namespace

// Each control lists its options in the order of their enum.
FlameControls::FlameControls()
    : m_direction(makeDirectionSwitch("direction")),
      m_thread(flatComboBox("chartThread", tr("Thread shown in the flame chart"), {})),
      m_colors(new ColorChoice(this)),
      m_widths(flatComboBox("widths", tr("Recording that determines the frame widths"),
                            {tr("Width: before"), tr("Width: after")})),
      m_shape(flatComboBox("shape", tr("Shape"), {tr("Flame"), tr("Icicle")})),
      m_order(flatComboBox("order", tr("Sibling order"), {tr("Heaviest first"), tr("Alphabetical"), tr("By time")})) {
    connect(m_direction, &QTabBar::currentChanged, this, [this](int index) { emit directionChosen(Direction(index)); });

    const LayoutPart direction{m_direction, 0, Qt::AlignVCenter};
    setLayout(
        makeRow({.gap = 4}, {stretch(), direction, m_thread, space(8), m_shape, m_order, m_colors->box(), m_widths}));
    m_widths->setCurrentIndex(raw(Side::After));

    remember(*m_shape, storedShape);
    remember(*m_order, storedOrder);
    for (const QComboBox* choice : {m_shape, m_order, m_widths})
        connect(choice, &QComboBox::currentIndexChanged, this, &FlameControls::changed);
    connect(m_colors, &ColorChoice::changed, this, &FlameControls::changed);
    connect(m_thread, &QComboBox::activated, this, [this] {
        m_chartTid = m_thread->currentData().toInt();
        emit changed();
    });
    connect(this, &FlameControls::changed, this, &FlameControls::showOrder);
    showOrder();
}

FlameShape FlameControls::shape() const {
    return FlameShape(m_shape->currentIndex());
}

FlameOptions FlameControls::options() const {
    const auto order = FlameOrder(m_order->currentIndex());
    if (showsChanges())
        return {.direction = Direction(m_direction->currentIndex()),
                .order = order,
                .widths = Side(m_widths->currentIndex())};
    if (order != FlameOrder::ByTime)
        return {.direction = Direction(m_direction->currentIndex()),
                .order = order,
                .colorBy = m_colors->colorBy(),
                .ratio = m_colors->ratio()};
    return {.order = order,
            .chartTid = m_thread->count() > 0 ? std::optional(m_thread->currentData().toInt()) : std::nullopt,
            .colorBy = m_colors->colorBy(),
            .ratio = m_colors->ratio()};
}

bool FlameControls::showsChanges() const {
    return m_isCompared && FlameOrder(m_order->currentIndex()) != FlameOrder::ByTime;
}

void FlameControls::leaveChart() {
    m_order->setCurrentIndex(raw(storedOrder.get()));
}

void FlameControls::setDirection(Direction direction) {
    m_direction->setCurrentIndex(raw(direction));
}

void FlameControls::setProfile(const Profile& profile) {
    m_isCompared = comparisonOf(profile) != nullptr;
    showOrder();
    m_colors->offerRatiosOf(profile);
    m_thread->clear();
    for (const CostRow<ThreadId>& row : profile.threads()) {
        const Thread& thread = profile.recording().threads()[row.id];
        if ((m_thread->count() < maxThreadsOffered || thread.tid == m_chartTid) && m_thread->findData(thread.tid) < 0)
            m_thread->addItem(threadTitle(thread), thread.tid);
    }
    m_thread->setCurrentIndex(m_chartTid ? std::max(m_thread->findData(*m_chartTid), 0) : 0);
    offerOption(*m_order, raw(FlameOrder::ByTime),
                (hasTimes(profile.event()) || profile.event().samples.size() == 0) && !isHeapSnapshot(profile.event()));
}

// A chart has no direction, and only a chart has a thread.
void FlameControls::showOrder() {
    const bool isChart = options().order == FlameOrder::ByTime;
    m_direction->setVisible(!isChart);
    m_thread->setVisible(isChart);
    m_colors->box()->setVisible(!showsChanges());
    m_widths->setVisible(showsChanges());
}

}  // namespace ember
