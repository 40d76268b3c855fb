#pragma once

#include <QStringList>

#include <functional>

class QWidget;

namespace ember {

enum class PathKind : std::uint8_t { File, Folder };

// Asks for an existing path, without blocking. `chosen` is called unless the user cancels.
void choosePath(QWidget* parent, const QString& title, PathKind kind, const std::function<void(const QString&)>& chosen,
                const QString& startFolder = {});
void chooseFiles(QWidget* parent, const QString& title, const std::function<void(const QStringList&)>& chosen,
                 const QString& startFolder);
// Asks where to export to. `fileType` is a filter such as `Table (*.csv)`, and `name` the one to suggest.
void chooseNewFile(QWidget* parent, const QString& fileType, const QString& name,
                   const std::function<void(const QString&)>& chosen);
// The same with several file types; `chosen` also gets the type's index.
void chooseNewFile(QWidget* parent, const QString& title, const QStringList& fileTypes, const QString& name,
                   const std::function<void(const QString& path, qsizetype type)>& chosen);

}  // namespace ember
