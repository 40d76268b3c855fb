#include "ui/kit/path_chooser.h"

#include "core/base/tr.h"
#include "ui/kit/controls.h"

#include <QFileDialog>

namespace ember {

void choosePath(QWidget* parent, const QString& title, PathKind kind, const std::function<void(const QString&)>& chosen,
                const QString& startFolder) {
    auto* dialog = new QFileDialog(parent, title, startFolder);
    dialog->setFileMode(kind == PathKind::File ? QFileDialog::ExistingFile : QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly, kind == PathKind::Folder);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, chosen);
    openOnce(dialog);
}

void chooseFiles(QWidget* parent, const QString& title, const std::function<void(const QStringList&)>& chosen,
                 const QString& startFolder) {
    auto* dialog = new QFileDialog(parent, title, startFolder);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    QObject::connect(dialog, &QFileDialog::filesSelected, parent, chosen);
    openOnce(dialog);
}

void chooseNewFile(QWidget* parent, const QString& fileType, const QString& name,
                   const std::function<void(const QString&)>& chosen) {
    chooseNewFile(parent, Tr::tr("Export"), {fileType}, name,
                  [chosen](const QString& path, qsizetype) { chosen(path); });
}

void chooseNewFile(QWidget* parent, const QString& title, const QStringList& fileTypes, const QString& name,
                   const std::function<void(const QString& path, qsizetype type)>& chosen) {
    auto* dialog = new QFileDialog(parent, title);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(fileTypes);
    dialog->setDefaultSuffix(name.section('.', -1));
    dialog->selectFile(name);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, [dialog, fileTypes, chosen](const QString& path) {
        chosen(path, std::max<qsizetype>(fileTypes.indexOf(dialog->selectedNameFilter()), 0));
    });
    openOnce(dialog);
}

}  // namespace ember
