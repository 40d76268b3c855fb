#pragma once

#include "ui/kit/table/cost_view.h"
#include "ui/session/background_update.h"

namespace ember {

class RatioListModel;

// The inspector's list of the selected function's ratios. It is hidden while the recording has none.
class RatioList final : public CostView {
    Q_OBJECT

public:
    explicit RatioList(Session& session);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

private:
    RatioList(Session& session, RatioListModel* model);
    int ratioCount() const;
    QSize sizeFor(int mostRows) const;
    void fill();

    Session* m_session;
    RatioListModel* m_ratios;
    std::optional<FunctionId> m_function;
    BackgroundUpdate m_update;
};

}  // namespace ember
