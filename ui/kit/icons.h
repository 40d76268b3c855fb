#pragma once

#include "ui/kit/theme.h"

#include <QIcon>

namespace ember {

// resources/icons/NAME.svg, in one colour of whichever theme is current when it is drawn.
QIcon themedIcon(const QString& name, QColor Theme::* color = &Theme::text);

QIcon applicationIcon();

}  // namespace ember
