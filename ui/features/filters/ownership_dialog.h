#pragma once

#include "ui/session/session.h"

#include <QDialog>

class QListWidget;

namespace ember {

// Lets the user tick which modules and source folders are their own. Accepting stores that and turns on Just my code.
class OwnershipDialog : public QDialog {
    Q_OBJECT

public:
    OwnershipDialog(Session& session, QWidget* parent);

    void accept() override;

private:
    void showOrigins();

    Session* m_session;
    Recording m_recording;
    Ownership m_ownership;
    std::vector<CodeOrigin> m_origins;  // one for each row
    QListWidget* m_list;
};

}  // namespace ember
