#pragma once

#include "core/base/output_file.h"

namespace ember {

class MainWindow;

// Waits until the window has loaded and drawn all that it was asked to, then writes its view as a PNG.
// Throws an Error if that could not be loaded, has no such page, or cannot be written.
void takePicture(MainWindow& window, const std::string& page, OutputFile& output);

}  // namespace ember
