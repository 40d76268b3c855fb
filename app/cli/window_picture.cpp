#include "app/cli/window_picture.h"

#include "core/base/language.h"

#include <QFile>
#include <QProcess>
#include <QTemporaryDir>

namespace ember {

QByteArray pictureOf(const Recording& recording, const SavedView& view, CodeToKeep code) {
    const QString program = QCoreApplication::applicationDirPath() + "/emberscope";
    if (!QFile::exists(program))
        throw Error(
            Tr::tr("A PNG is drawn by the window’s program, and %1 is not installed. An SVG needs nothing more.")
                .arg(program));
    const QTemporaryDir folder;
    const QString file = folder.filePath("profile.ember");
    code.extent = view.page == "source" ? CodeToKeep::Extent::All : CodeToKeep::Extent::None;
    saveEmber(recording, {code, view}, toPath(file));

    // With settings of its own, the picture is the same for everyone, and the user's recent files stay as they are.
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("XDG_CONFIG_HOME", folder.path());
    QProcess window;
    window.setProcessEnvironment(environment);
    window.start(program, {file, "--png", "-", "--lang", codeOf(currentLanguage())});
    if (!window.waitForFinished(-1) || window.exitStatus() != QProcess::NormalExit || window.exitCode() != 0)
        throw Error(Tr::tr("The picture could not be drawn: %1")
                        .arg(QString::fromUtf8(window.readAllStandardError()).trimmed()));
    return window.readAllStandardOutput();
}

}  // namespace ember
