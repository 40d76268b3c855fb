#include "app/cli/window_picture.h"

#include "core/base/language.h"

#include <QFile>
#include <QProcess>

#include <sys/mman.h>
#include <sys/prctl.h>

#include <csignal>

namespace ember {

QByteArray pictureOf(const Recording& recording, const SavedView& view, CodeToEmbed code) {
    const QString windowProgram = QCoreApplication::applicationDirPath() + "/emberscope";
    if (!QFile::exists(windowProgram))
        throw Error(
            Tr::tr("A PNG is drawn by the window’s program, and %1 is not installed. An SVG needs nothing more.")
                .arg(windowProgram));
    code.extent = view.page == "source" ? CodeToEmbed::Extent::All : CodeToEmbed::Extent::None;
    const File saved(::memfd_create("profile.ember", MFD_CLOEXEC));  // needs no folder, and cannot be left behind
    saved.append(asBytes(emberOf(recording, {code, view})));

    // With no settings, the picture is the same for everyone, and the user's recent files stay as they are.
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("XDG_CONFIG_HOME", QProcess::nullDevice());
    QProcess window;
    window.setProcessEnvironment(environment);
    window.setStandardInputFile(QString("/proc/self/fd/%1").arg(saved.descriptor()));
    window.setChildProcessModifier([] { ::prctl(PR_SET_PDEATHSIG, SIGKILL); });
    window.start(windowProgram, {"-", "--png", "-", "--lang", codeOf(currentLanguage())});
    if (!window.waitForFinished(-1) || window.exitStatus() != QProcess::NormalExit || window.exitCode() != 0)
        throw Error(Tr::tr("The picture could not be drawn: %1")
                        .arg(QString::fromUtf8(window.readAllStandardError()).trimmed()));
    return window.readAllStandardOutput();
}

}  // namespace ember
