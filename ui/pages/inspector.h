#pragma once

#include "core/analysis/neighbors.h"
#include "ui/pages/background_update.h"

#include <QFrame>

class QAction;
class QLabel;
class QStackedLayout;

namespace ember {

class CallListModel;
class CostView;
class ElidedLabel;

// Stands beside the views, with the selected function's costs, callers and callees, or else the hottest functions.
// Choosing one of those selects it, as a step that Back undoes.
class Inspector final : public QFrame {
    Q_OBJECT

public:
    explicit Inspector(Session& session);

    QAction* makeToggle();  // shows and hides it, and is remembered
    QSize sizeHint() const override;

private:
    QWidget* makeDetails();
    CostView* makeList(const char* name, CallListModel* model);
    void clear();
    void fill();
    void showHottest();
    void showFunction(const std::shared_ptr<const Profile>& profile, FunctionId id, Neighbors neighbors);
    void walkTo(std::optional<FunctionId> function);

    Session* m_session;
    QStackedLayout* m_pages;
    ElidedLabel* m_name;
    ElidedLabel* m_place;
    std::array<QLabel*, 2> m_costs{};  // self and total
    CallListModel* m_hottest;
    CallListModel* m_callers;
    CallListModel* m_callees;
    std::optional<FunctionId> m_function;
    BackgroundUpdate m_update;
};

}  // namespace ember
