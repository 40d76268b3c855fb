// An interpreter's own frames say how a program ran, and not what it did. They are left out unless a filter has
// ShowInterpreter.
#pragma once

#include "core/query/filter/call_tree.h"
#include "core/query/filter/filter.h"

namespace ember {

// The steps that apply before all others, and those that then rewrite the tree.
Filter plainPartOf(const Filter& filter);
std::vector<FilterStep> transformsOf(const Filter& filter);

// Whether any function is an interpreted program's, so that the choice matters.
bool hasInterpretedCode(const Recording& recording);

inline bool hidesInterpreter(const Recording& recording, const Filter& filter) {
    return !filter.find<ShowInterpreter>() && hasInterpretedCode(recording);
}

// Whether it holds an interpreter or virtual machine whose program was recorded. Otherwise it is a program like any.
bool isInterpreterOf(const Recording& recording, const Module& module);

// Without those between two frames of the program. Python's eval loop is what runs each line, so its frames also go
// from around the program's. A stack without a frame of the program stays as it is.
CallTree withoutInterpreter(const Recording& recording, const CallTree& tree);

}  // namespace ember
