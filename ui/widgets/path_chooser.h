#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace ember {

enum class PathKind : std::uint8_t { File, Folder };

// Asks for something that exists, without blocking. `chosen` is called unless the user gives up.
void choosePath(QWidget* parent, const QString& title, PathKind kind, const std::function<void(const QString&)>& chosen,
                const QString& startFolder = {});

}  // namespace ember
