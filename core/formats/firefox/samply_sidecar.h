#pragma once

#include "core/base/file.h"
#include "core/base/progress.h"
#include "core/symbols/sources/shipped_symbols.h"

#include <map>

namespace ember {

// By a library's Breakpad id. Each symbol covers one of the profile's addresses, which its offset is.
using SidecarSymbols = std::map<QString, std::vector<ShippedSymbol>>;

// Reads the `.syms.json` that `samply record --unstable-presymbolicate` writes beside a profile, if it is there.
SidecarSymbols readSamplySidecar(const Path& profile, const Progress& progress);

}  // namespace ember
