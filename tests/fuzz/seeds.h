#pragma once

#include <string>
#include <vector>

namespace ember::seeds {

using Inputs = std::vector<std::string>;

Inputs perfData();
Inputs heap();
Inputs simpleperf();
Inputs runs();
Inputs jitDump();
Inputs hotSpotDump();
Inputs perfMap();
Inputs lineTable();
Inputs packageIndex();
Inputs goTable();
Inputs unwinding();
Inputs script();
Inputs folded();
Inputs pySpy();
Inputs pprof();  // unpacked
Inputs speedscope();
Inputs cpuProfile();
Inputs firefox();
Inputs samplySymbols();
Inputs goroutines();
Inputs heaptrack();
Inputs stat();
Inputs eventSyntax();
Inputs emberContent();  // unpacked, and without the header

}  // namespace ember::seeds
