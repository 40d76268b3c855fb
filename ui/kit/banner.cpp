#include "ui/kit/banner.h"

#include "ui/kit/controls.h"
#include "ui/kit/diagnostic_view.h"
#include "ui/kit/icons.h"
#include "ui/kit/layouts.h"

#include <QAccessible>

namespace ember {

Banner::Banner() : m_view(new DiagnosticView("banner")) {
    m_view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);  // a long path must not widen the window
    QToolButton* dismiss = makeIconButton(themedIcon("close"), tr("Dismiss"));
    connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);

    setLayout(makeRow({.margins = {2, 0, 8, 0}}, {{m_view, 1}, dismiss}));
    hide();
}

void Banner::showMessage(const QString& message, const QString& command) {
    m_view->setDiagnostics({{"error", Severity::Error, message, command}});
    setAccessibleName(message);
    show();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

}  // namespace ember
