#pragma once

#include "core/base/file.h"

namespace ember {

class MainWindow;

// Waits until the window has loaded and drawn all that it was asked to, then writes its view to `path` as a PNG.
// Throws an Error if that could not be loaded, has no such page, or cannot be written.
void takePicture(MainWindow& window, const std::string& page, const Path& path);

}  // namespace ember
