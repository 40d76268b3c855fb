#pragma once

#include "core/features/compare/line_changes.h"
#include "core/features/source/syntax_colors.h"
#include "ui/kit/table/row_view.h"

namespace ember {

// Source changes with the profile that they were made from, which may be older than the session's.
struct ChangedSource {
    std::shared_ptr<const Profile> profile;
    std::shared_ptr<const SourceChanges> changes;

    const Comparison& comparison() const { return comparisonOf(*profile)->comparison(); }
};

// A source file before and after, side by side, with the costs of each line between them.
class ChangesView final : public RowView {
    Q_OBJECT

public:
    enum Column : std::uint8_t { NumberBefore, TextBefore, CostBefore, CostAfter, Change, NumberAfter, TextAfter };
    using Tokens = std::array<std::vector<std::vector<TokenSpan>>, 2>;  // for each side and line

    ChangesView();

    void setContent(ChangedSource source);
    void setTokens(Tokens tokens);
    const ChangedSource& source() const;

    void goTo(int row) override;
    void stepToChange(int step);  // to the start of the next edit, or the next significant change in cost

private:
    class Model;
    class Delegate;

    explicit ChangesView(Model* model);
    void copy() const override;
    void fillMenu(QMenu& menu) override;

    Model* m_model;
};

}  // namespace ember
