#pragma once

#include "core/query/neighbors.h"
#include "ui/session/background_update.h"

#include <QWidget>

class QLabel;
class QStackedLayout;

namespace ember {

class CallListModel;
class ChangeGrid;
class ChangeModel;
class CostView;
class ElidedLabel;
class LineListModel;

// The selected function's costs, ratios, callers, callees and lines, or else the
// hottest functions. Choosing one of those selects it, as a step that Back undoes.
class FunctionPanel final : public QWidget {
    Q_OBJECT

public:
    explicit FunctionPanel(Session& session);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    QWidget* makeDetails();
    CostView* makeChangeList();
    CostView* makeLineList();
    CostView* makeList(const char* name, CallListModel* model);
    void clear();
    void fill();
    void fillLines();
    void showHottest();
    void showFunction(const std::shared_ptr<const Profile>& profile, FunctionId id, Neighbors neighbors);
    void walkTo(std::optional<FunctionId> function);

    Session* m_session;
    QStackedLayout* m_pages;
    ElidedLabel* m_name;
    ElidedLabel* m_place;
    std::array<QLabel*, 2> m_costs{};  // self and total
    QWidget* m_costGrid = nullptr;
    ChangeGrid* m_changeGrid;
    ChangeModel* m_changes;
    CallListModel* m_hottest;
    CallListModel* m_callers;
    CallListModel* m_callees;
    LineListModel* m_lines;
    std::optional<FunctionId> m_function;
    BackgroundUpdate m_update;
    BackgroundUpdate m_lineUpdate;  // apart, since it may have to read a large file
};

}  // namespace ember
