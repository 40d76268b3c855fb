#pragma once

#include <QObject>

namespace ember {

class CostView;
class ReportModel;

// The widths of a report's columns. Ratios make many, so with them each column is only as wide as it must be, and
// the table scrolls sideways before the names become unreadable.
class ReportColumns : public QObject {
public:
    ReportColumns(CostView& table, const ReportModel& model);  // the table owns it

    void update();  // after the model has changed

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    int letters(int count) const;
    void setCompact(bool isCompact);
    void fitName();

    CostView* m_table;
    const ReportModel* m_model;
    bool m_isCompact = false;
    bool m_isSized = false;  // for this recording; from then on the user's widths stay
};

}  // namespace ember
