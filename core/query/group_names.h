// How a table names the thing that a row stands for.
#pragma once

#include "core/query/grouping.h"
#include "core/table/tables.h"

namespace ember {

// A name, and what tells it from its namesakes: a function's module, a file's path, a thread's ids.
struct GroupLabel {
    QString name;
    QString detail;
};

GroupLabel headingOf(Grouping grouping);
GroupLabel labelOf(const Recording& recording, Grouping grouping, GroupId group);

// For programs. `wordOf` is the value of `--by`.
const char* wordOf(Grouping grouping);
std::vector<std::string> identityKeys(Grouping grouping);
std::vector<Value> identityOf(const Recording& recording, Grouping grouping, GroupId group);

}  // namespace ember
