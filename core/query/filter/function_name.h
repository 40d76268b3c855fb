#pragma once

#include "core/model/recording.h"

namespace ember {

// Names a function without its id, so that it is found again in a recording that has been reloaded.
// One that a user typed may lack the parameters, and give the module by its file name or not at all.
struct FunctionName {
    std::string fullName;
    std::string modulePath;

    bool operator==(const FunctionName&) const = default;
};

// Identifies a tree node by the functions on its path from the root. The root's path is empty.
using NamePath = std::vector<FunctionName>;

FunctionName nameOf(const Recording& recording, FunctionId function);
bool hasName(const Recording& recording, FunctionId function, const FunctionName& name);
// The inverse of `nameOf`.
std::optional<FunctionId> findFunction(const Recording& recording, const FunctionName& name);
// Every function that the name may mean: without parameters, every overload.
std::vector<FunctionId> functionsNamed(const Recording& recording, const FunctionName& name);

// By its path or its file name.
bool isNamed(const Module& module, std::string_view name);

// As text a name is NAME or MODULE`NAME. Writing gives the shortest form that is unambiguous in this recording.
FunctionName parseFunctionName(std::string_view text);
std::string writeFunctionName(const Recording& recording, const FunctionName& name);

}  // namespace ember
