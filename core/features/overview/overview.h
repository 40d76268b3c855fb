// What a recording holds, at a glance.
#pragma once

#include "core/model/recording.h"
#include "core/table/column_table.h"

namespace ember {

struct Fact {
    std::string key;
    Value value;  // nothing where the input does not say
    QString label;
    QString text;  // empty where it is not worth showing
};

// Where and how the recording was made, and how much it covers.
std::vector<Fact> factsOf(const Recording& recording);

ColumnTable recordedEventTable(const Recording& recording);

}  // namespace ember
