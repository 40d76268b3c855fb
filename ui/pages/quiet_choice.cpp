#include "ui/pages/quiet_choice.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QStandardItemModel>
#include <QStyledItemDelegate>

namespace ember {
namespace {

// Without a frame, a box as wide as its longest option would leave its arrow adrift.
void fitToCurrentText(QComboBox& choice) {
    constexpr int arrowAndPadding = 40;
    choice.setFixedWidth(choice.fontMetrics().horizontalAdvance(choice.currentText()) + arrowAndPadding);
    choice.view()->setMinimumWidth(choice.view()->sizeHintForColumn(0) + arrowAndPadding);
}

}  // namespace

QComboBox* quietChoice(const QString& objectName, const QString& name, const QStringList& options) {
    auto* choice = new QComboBox;
    choice->setObjectName(objectName);
    choice->setProperty("role", "quiet");
    choice->setAccessibleName(name);
    choice->setToolTip(name);
    choice->setFocusPolicy(Qt::TabFocus);
    choice->setItemDelegate(new QStyledItemDelegate(choice));  // the default one ignores the style sheet
    choice->addItems(options);
    fitToCurrentText(*choice);
    QObject::connect(choice, &QComboBox::currentTextChanged, choice, [choice] { fitToCurrentText(*choice); });
    return choice;
}

void offerOption(QComboBox& choice, int index, bool isOffered) {
    qobject_cast<QStandardItemModel*>(choice.model())->item(index)->setEnabled(isOffered);
    if (!isOffered && choice.currentIndex() == index)
        choice.setCurrentIndex(0);
}

}  // namespace ember
