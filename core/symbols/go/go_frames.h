#pragma once

#include "core/symbols/go/go_table.h"
#include "core/symbols/module_names.h"

namespace ember {

// A frame lies one byte before its return address. The runtime plants some that are the start of a function, which
// never made a call; for their frames this gives that start, and otherwise the address itself.
ElfAddress withPlantedReturnUndone(const GoTable& table, ElfAddress address);

// Gives the offset number `index` of `names`, which is at this address, its frames. False if it is not in Go's code.
bool addGoFrames(const GoTable& table, ElfAddress address, DebugDetail detail, std::size_t index, ModuleNames& names);

// Whether a signal handler returns to this function.
bool isGoSignalReturn(std::string_view function);

}  // namespace ember
