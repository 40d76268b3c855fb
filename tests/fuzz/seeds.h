#pragma once

#include <string>
#include <vector>

namespace ember::seeds {

using Inputs = std::vector<std::string>;

Inputs perfData();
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
Inputs pprof();  // unpacked
Inputs speedscope();
Inputs cpuProfile();
Inputs goroutines();
Inputs stat();
Inputs eventSyntax();
Inputs emberContent();  // unpacked, and without the header

}  // namespace ember::seeds
