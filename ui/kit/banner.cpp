#include "ui/kit/banner.h"

#include "ui/kit/diagnostic_view.h"
#include "ui/kit/icons.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QToolButton>

namespace ember {

Banner::Banner() : m_view(new DiagnosticView("banner")) {
    m_view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);  // a long path must not widen the window
    auto* dismiss = new QToolButton;
    dismiss->setIcon(themedIcon("close"));
    dismiss->setAccessibleName(tr("Dismiss"));
    dismiss->setToolTip(tr("Dismiss"));
    connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(2, 0, 8, 0);
    layout->addWidget(m_view, 1);
    layout->addWidget(dismiss);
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
