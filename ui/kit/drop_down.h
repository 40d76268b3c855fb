#pragma once

#include <QComboBox>
#include <QStyledItemDelegate>

namespace ember {

// A drop-down whose list follows the style sheet, which that of a plain QComboBox ignores.
class DropDown : public QComboBox {
public:
    DropDown() { setItemDelegate(new QStyledItemDelegate(this)); }
};

}  // namespace ember
