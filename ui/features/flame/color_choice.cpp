#include "ui/features/flame/color_choice.h"

#include "core/features/ratios/ratio_text.h"
#include "ui/features/flame/flame_settings.h"
#include "ui/kit/flat_combo_box.h"
#include "ui/kit/tooltips.h"

#include <QComboBox>
#include <QScopedValueRollback>
#include <QSettings>

namespace ember {
namespace {

constexpr auto ratioSetting = "flameGraph/ratio";
constexpr int firstRatio = raw(ColorBy::SelfCost) + 1;

// Lowercases a title, but not an acronym such as `IPC`.
QString withinSentence(QString title) {
    if (title.size() > 1 && title.at(1).isLower())
        title.front() = title.front().toLower();
    return title;
}

}  // namespace

ColorChoice::ColorChoice(QWidget* parent)
    : QObject(parent),
      m_box(flatComboBox("colors", tr("Colours"),
                         {tr("Colour by kind"), tr("Colour by module"), tr("Colour by self cost")})),
      m_colorBy(storedColors.get()) {
    m_box->setCurrentIndex(raw(m_colorBy));
    m_box->setMaxVisibleItems(20);
    connect(m_box, &QComboBox::currentIndexChanged, this, &ColorChoice::take);
}

std::string ColorChoice::ratio() const {
    return m_box->currentData().toString().toStdString();
}

void ColorChoice::offerRatiosOf(const Profile& profile) {
    if (std::exchange(m_document, profile.document()).lock() == profile.document())
        return;
    const QScopedValueRollback refilling(m_isRefilling, true);
    m_box->setCurrentIndex(raw(m_colorBy));
    while (m_box->count() > firstRatio)
        m_box->removeItem(firstRatio);
    const QString wanted = QSettings().value(ratioSetting).toString();
    for (const Ratio& ratio : ratiosOf(profile)) {
        const int index = m_box->count();
        const QString key = QString::fromStdString(ratio.key);
        m_box->addItem(tr("Colour by %1").arg(withinSentence(ratioTitle(ratio))), key);
        m_box->setItemData(index, proseTooltip(describeRatio(profile.recording(), ratio)), Qt::ToolTipRole);
        if (key == wanted)
            m_box->setCurrentIndex(index);
    }
    fitToOptions(*m_box);
}

void ColorChoice::take(int index) {
    if (m_isRefilling)
        return;
    if (index < firstRatio)
        m_colorBy = ColorBy(index);
    storedColors.set(m_colorBy);
    QSettings().setValue(ratioSetting, m_box->currentData().toString());
    emit changed();
}

}  // namespace ember
