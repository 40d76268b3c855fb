// Labels that a program put on its samples, as with Go's pprof.Do.
#pragma once

#include "core/base/table.h"

#include <map>
#include <string>

namespace ember {

enum class LabelId : std::uint32_t {};
enum class LabelSetId : std::uint32_t { Empty = 0 };

struct Label {
    std::string key;
    std::string value;  // of a number, in decimal
    bool isNumber = false;
    std::string unit;  // only of a number; may be empty

    std::string text() const { return key + '=' + value; }
    auto operator<=>(const Label&) const = default;
};

// In ascending order, without duplicates. It may have several values for one key.
using LabelSet = std::vector<LabelId>;

struct Labels {
    Table<LabelId, Label> all;
    Table<LabelSetId, LabelSet> sets{1};  // row 0 is the empty set

    bool hasKey(std::string_view key) const;
    bool has(std::string_view key, std::string_view value) const;
};

// Interns labels and their sets.
class LabelsBuilder {
public:
    LabelId label(const Label& label);
    LabelSetId set(LabelSet labels);  // in any order
    // Takes over another recording's labels, and returns the new id of each of its sets.
    Table<LabelSetId, LabelSetId> add(const Labels& labels);

    Labels finish() && { return std::move(m_labels); }

private:
    Labels m_labels;
    std::map<Label, LabelId> m_ids;
    std::map<LabelSet, LabelSetId> m_setIds{{{}, LabelSetId::Empty}};
};

}  // namespace ember
