#include "ui/widgets/path_chooser.h"

#include "core/base/tr.h"

#include <QFileDialog>

namespace ember {

void choosePath(QWidget* parent, const QString& title, PathKind kind, const std::function<void(const QString&)>& chosen,
                const QString& startFolder) {
    auto* dialog = new QFileDialog(parent, title, startFolder);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(kind == PathKind::File ? QFileDialog::ExistingFile : QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly, kind == PathKind::Folder);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, chosen);
    dialog->open();
}

void chooseNewFile(QWidget* parent, const QString& fileType, const QString& name,
                   const std::function<void(const QString&)>& chosen) {
    auto* dialog = new QFileDialog(parent, Tr::tr("Export"), {}, fileType);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(name.section('.', -1));
    dialog->selectFile(name);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, chosen);
    dialog->open();
}

}  // namespace ember
