#pragma once

namespace ember {

class CostView;
class ReportModel;

// Shows the columns that a report has use for, and sizes those that hold no cost. Call it after the model has changed.
void arrangeColumns(CostView& table, const ReportModel& model);

}  // namespace ember
