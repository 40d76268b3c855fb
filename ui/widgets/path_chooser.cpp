#include "ui/widgets/path_chooser.h"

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

}  // namespace ember
