#pragma once

#include "core/features/source/annotation.h"
#include "core/features/source/syntax_colors.h"
#include "core/query/profile.h"

#include <QAbstractTableModel>

namespace ember {

// An annotation with the profile that it was made from, which may be older than the session's.
struct AnnotatedCode {
    std::shared_ptr<const Profile> profile;
    std::shared_ptr<const Annotation> annotation;

    explicit operator bool() const { return annotation != nullptr; }
};

// The text of a row of code. Positions count UTF-16 units.
struct CodeText {
    struct Link {
        int start = 0;
        int length = 0;
        FunctionId function{};
    };

    QString text;
    std::vector<TokenSpan> tokens;
    std::vector<Link> links;
    int codeLength = 0;  // the text after it is our own annotation
    bool isDimmed = false;
};

// The index `step` after `current`, modulo `count`; 0 if the step is 0 or `current` is past the end.
inline std::ptrdiff_t stepAround(std::ptrdiff_t current, int step, std::ptrdiff_t count) {
    return step == 0 || current == count ? 0 : (current + step + count) % count;
}

// Rows of code with their costs: Self and Total for each event, and then the columns of a subclass.
class ListingModel : public QAbstractTableModel {
    Q_OBJECT

public:
    const AnnotatedCode& code() const { return m_code; }

    int rowCount(const QModelIndex& parent = {}) const final { return parent.isValid() || !m_code ? 0 : rows(); }
    int columnCount(const QModelIndex& parent = {}) const final;
    QVariant data(const QModelIndex& index, int role) const final;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const final;

    int costColumns() const { return m_code ? 2 * int(m_code.annotation->events.size()) : 0; }
    virtual int textColumn() const = 0;
    // In characters, for a column after the costs; 0 hides it.
    virtual int widthOf(int column) const = 0;
    bool isWorthShowing(int costColumn) const;
    QString widestAmount() const;  // a text as wide as that of any cost

    virtual const CodeCost& costAt(int row) const = 0;
    virtual CodeText textAt(int row) const = 0;
    virtual QString copiedText(int row) const { return index(row, textColumn()).data().toString(); }
    virtual bool isLinked(int /*row*/) const { return false; }  // to the other listing's selection

    static Weight weightIn(const CodeCost& cost, int column);
    // The cost relative to the column's greatest, from 0 to 1.
    double heatAt(int row, int costColumn) const;
    int rankingColumn() const { return m_rankingColumn; }
    void rankBy(int costColumn);
    const std::vector<int>& hotRows() const { return m_hotRows; }  // those with a cost in that column, hottest first

protected:
    virtual int rows() const = 0;
    virtual QStringList headings() const = 0;  // of the subclass's columns, which `cell` counts from 0
    virtual QVariant cell(int row, int column, int role) const = 0;

    // Resets the model around `takeRows`.
    void replace(AnnotatedCode code, const std::function<void()>& takeRows);
    void repaintAll();
    // Appends `→ parse 1.2 s, draw 80 ms`.
    void appendCallees(CodeText& text, const CodeCost& cost) const;

    static const CodeCost& noCost();

private:
    QVariant costCell(int row, int column, int role) const;
    void rank();

    AnnotatedCode m_code;
    std::vector<Weight> m_greatest;  // of each cost column
    bool m_hasCalls = false;         // so that Total differs from Self
    int m_rankingColumn = 1;
    std::vector<int> m_hotRows;
};

}  // namespace ember
