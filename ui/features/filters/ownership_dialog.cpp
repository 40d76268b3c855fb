#include "ui/features/filters/ownership_dialog.h"

#include "core/table/plain_text.h"
#include "ui/kit/labels.h"
#include "ui/session/ownership_settings.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QListWidget>
#include <QPushButton>

namespace ember {

OwnershipDialog::OwnershipDialog(Session& session, QWidget* parent)
    : QDialog(parent),
      m_session(&session),
      m_recording(session.profile()->recording()),
      m_ownership(storedOwnership()),
      m_list(new QListWidget) {
    setWindowTitle(tr("What Is My Code"));
    m_list->setAccessibleName(tr("Modules and source folders"));
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    showOrigins();

    // A tick can change other rows too, and the list must not be refilled inside its own signal.
    connect(m_list, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        m_ownership.set(m_origins[m_list->row(item)].path, item->checkState() == Qt::Checked);
        QMetaObject::invokeMethod(this, &OwnershipDialog::showOrigins, Qt::QueuedConnection);
    });

    auto* buttons =
        new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel | QDialogButtonBox::RestoreDefaults);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this, [this] {
        m_ownership = {};
        showOrigins();
    });

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(24, 20, 24, 20);
    column->setSpacing(10);
    column->addWidget(paragraph(tr("Tick the modules and source folders that are yours. The cost of the others goes to "
                                   "your code that called them.")));
    column->addWidget(m_list, 1);
    column->addWidget(buttons);
    resize(640, 480);
}

void OwnershipDialog::showOrigins() {
    const QSignalBlocker blocker(m_list);
    m_origins = originsOf(m_recording, m_ownership);
    while (m_list->count() > std::ssize(m_origins))
        delete m_list->item(m_list->count() - 1);
    for (int row = 0; row < std::ssize(m_origins); ++row) {
        QListWidgetItem* item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        item->setText(printable(m_origins[row].path));
        item->setCheckState(m_origins[row].isOwn ? Qt::Checked : Qt::Unchecked);
    }
}

void OwnershipDialog::accept() {
    storeOwnership(m_ownership);
    m_session->addStep(JustMyCode{m_ownership});
    QDialog::accept();
}

}  // namespace ember
