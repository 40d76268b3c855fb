#pragma once

#include "ui/session/background_update.h"
#include "ui/session/profile_table.h"

namespace ember {

// The inspector's list of the selected function's ratios. It is hidden while the recording has none.
class RatioList final : public ProfileTable {
    Q_OBJECT

public:
    explicit RatioList(Session& session);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

private:
    int ratioCount() const;
    QSize sizeFor(int maxRows) const;
    void fill();

    Session* m_session;
    std::optional<FunctionId> m_function;
    BackgroundUpdate m_update;
};

}  // namespace ember
