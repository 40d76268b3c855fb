#include "tests/support/browser.h"

#include <QProcess>
#include <QTemporaryDir>

#include <unistd.h>

namespace ember {

QByteArray pageInBrowser(const QString& url) {
    const QTemporaryDir profile;
    QStringList arguments = QProcess::splitCommand(
        u"--headless --use-angle=swiftshader --enable-unsafe-swiftshader --disable-quic --no-first-run "
        "--disable-background-networking --disable-component-update --disable-sync --window-size=1200,800 "
        "--allow-file-access-from-files --virtual-time-budget=20000 --dump-dom");
    arguments << "--host-resolver-rules=MAP * ~NOTFOUND" << "--user-data-dir=" + profile.path();
    if (::geteuid() == 0)
        arguments << "--no-sandbox";
    QProcess browser;
    browser.start("chromium", arguments << url);
    browser.waitForFinished(150'000);
    return browser.readAllStandardOutput();
}

}  // namespace ember
