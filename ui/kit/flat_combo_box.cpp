#include "ui/kit/flat_combo_box.h"

#include "ui/kit/drop_down.h"
#include <QAbstractItemView>
#include <QStandardItemModel>

namespace ember {

// Without a frame, a box as wide as its longest option would leave its arrow adrift.
void fitToOptions(QComboBox& choice) {
    constexpr int arrowAndPadding = 40;
    choice.setFixedWidth(choice.fontMetrics().horizontalAdvance(choice.currentText()) + arrowAndPadding);
    choice.view()->setMinimumWidth(choice.view()->sizeHintForColumn(0) + arrowAndPadding);
}

QComboBox* flatComboBox(const QString& objectName, const QString& name, const QStringList& options) {
    auto* choice = new DropDown;
    choice->setObjectName(objectName);
    choice->setProperty("role", "quiet");
    choice->setAccessibleName(name);
    choice->setToolTip(name);
    choice->setFocusPolicy(Qt::TabFocus);
    choice->addItems(options);
    fitToOptions(*choice);
    QObject::connect(choice, &QComboBox::currentTextChanged, choice, [choice] { fitToOptions(*choice); });
    return choice;
}

void setOptions(QComboBox& choice, const QStringList& options, int current) {
    bool isSame = choice.count() == options.size();
    for (int index = 0; isSame && index < options.size(); ++index)
        isSame = choice.itemText(index) == options[index];
    if (!isSame) {
        choice.clear();
        choice.addItems(options);
    }
    if (current != choice.currentIndex())
        choice.setCurrentIndex(current);
}

void offerOption(QComboBox& choice, int index, bool isOffered) {
    qobject_cast<QStandardItemModel*>(choice.model())->item(index)->setEnabled(isOffered);
    if (!isOffered && choice.currentIndex() == index)
        choice.setCurrentIndex(0);
}

}  // namespace ember
