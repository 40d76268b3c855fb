#pragma once

#include <QString>

namespace ember {

// One name for an event that perf knows by several: `cycles` for `cpu-cycles`.
QString usualSpelling(const QString& name);
// What a raw code such as `r11` or `event=0x11` counts on an Arm CPU, in its usual spelling. Empty for any other text.
QString nameOfArmCode(const QString& code);
// Whether the event of this usual name never happens in user mode.
bool happensOnlyInKernel(const QString& name);

}  // namespace ember
