#include "ui/pages/flame_controls.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QComboBox>
#include <QSettings>
#include <QStyledItemDelegate>
#include <QTabBar>

namespace ember {
namespace {

// Without a frame, a box as wide as its longest option would leave its arrow adrift.
void fitToCurrentText(QComboBox& choice) {
    constexpr int arrowAndPadding = 40;
    choice.setFixedWidth(choice.fontMetrics().horizontalAdvance(choice.currentText()) + arrowAndPadding);
}

}  // namespace

// Each control lists its options in the order of their enum.
FlameControls::FlameControls() : m_direction(new QTabBar) {
    m_direction->setObjectName("direction");
    m_direction->setProperty("role", "switch");
    m_direction->setAttribute(Qt::WA_StyledBackground);
    m_direction->setAccessibleName(tr("Direction"));
    m_direction->setDrawBase(false);
    m_direction->setUsesScrollButtons(false);
    m_direction->setTabToolTip(m_direction->addTab(tr("Top-down")), tr("From callers to the functions they call"));
    m_direction->setTabToolTip(m_direction->addTab(tr("Bottom-up")), tr("From the hottest functions to their callers"));
    connect(m_direction, &QTabBar::currentChanged, this, [this](int index) { emit directionChosen(Direction(index)); });

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
    row->addStretch();
    row->addWidget(m_direction, 0, Qt::AlignVCenter);
    row->addSpacing(8);
    m_shape = addChoice("shape", tr("Shape"), {tr("Flame"), tr("Icicle")});
    m_order = addChoice("order", tr("Order of siblings"), {tr("Heaviest first"), tr("Alphabetical")});
    m_colorBy =
        addChoice("colors", tr("Colours"), {tr("Colour by kind"), tr("Colour by module"), tr("Colour by self cost")});
}

QComboBox* FlameControls::addChoice(const QString& key, const QString& name, const QStringList& options) {
    auto* choice = new QComboBox;
    choice->setObjectName(key);
    choice->setProperty("role", "quiet");
    choice->setAccessibleName(name);
    choice->setToolTip(name);
    choice->setFocusPolicy(Qt::TabFocus);
    choice->setItemDelegate(new QStyledItemDelegate(choice));  // the default one ignores the style sheet
    choice->addItems(options);

    const QString setting = "flameGraph/" + key;
    choice->setCurrentIndex(std::clamp(QSettings().value(setting).toInt(), 0, choice->count() - 1));
    choice->view()->setMinimumWidth(choice->sizeHint().width());
    fitToCurrentText(*choice);
    connect(choice, &QComboBox::currentIndexChanged, this, [this, choice, setting](int index) {
        fitToCurrentText(*choice);
        QSettings().setValue(setting, index);
        emit changed();
    });
    layout()->addWidget(choice);
    return choice;
}

FlameShape FlameControls::shape() const {
    return FlameShape(m_shape->currentIndex());
}

SiblingOrder FlameControls::order() const {
    return SiblingOrder(m_order->currentIndex());
}

ColorBy FlameControls::colorBy() const {
    return ColorBy(m_colorBy->currentIndex());
}

void FlameControls::setDirection(Direction direction) {
    m_direction->setCurrentIndex(raw(direction));
}

}  // namespace ember
