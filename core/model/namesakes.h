// Namesakes are functions of one name in one module: static ones of different files, Rust closures, generic instances.
#pragma once

#include "core/model/names.h"

namespace ember {

// Gives each function that has a namesake the shortest `qualifier` that tells it from the others.
void qualifyNamesakes(Table<FunctionId, Function>& functions);

// The hash that ends the signature of a Rust function, such as `h0123456789abcdef`; empty for any other function.
std::string_view rustHashOf(const Function& function);

}  // namespace ember
