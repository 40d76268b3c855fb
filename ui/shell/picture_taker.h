#pragma once

#include "core/base/output_file.h"

namespace ember {

class MainWindow;

// Waits until the window has finished loading and drawing, then writes its view as a PNG. Throws an Error if the file
// could not be loaded, has no such page, or the output cannot be written.
void takePicture(MainWindow& window, const std::string& page, OutputFile& output);

}  // namespace ember
