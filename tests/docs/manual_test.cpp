// Runs each block of the manual that is fenced as `sh`. Those fenced as `shell` build or install the product, need
// hardware counters, or belong to other programs.
#include "tests/support/real_perf.h"
#include "tests/support/test.h"
#include "tests/support/workshop.h"

#include <QDir>
#include <QRegularExpression>

namespace ember {
namespace {

// The programs and files that the manual takes its reader to have.
constexpr auto belongings = R"sh(
gcc -O2 -g -o app "$programs/app.c"
ln -s app my-program
cp app app-old
ln -s app run-the-slow-request
printf '#!/bin/sh\nexec ./app 30\n' >server && chmod +x server
printf 'all:\n\t@./app\n' >Makefile
mkdir board-root
ln -s "$0/docs" docs
"$cli" record -e cpu-clock -F 500 ./app 3
for name in app before after; do cp perf.data $name.data; done
for name in app main web-1 web-2; do "$cli" export -o $name.ember; done
perf stat -o from-a-mail.txt ./app
)sh";

// The reader's part: having a process to attach to, pressing Ctrl-C, and looking at the window.
constexpr auto reader = R"sh(
set -o pipefail
PATH=$(dirname "$cli"):$PATH HOME=$PWD
busy() { ./app 2 >/dev/null 2>&1 & echo $!; }
emberscope() { command emberscope "$@" --png window.png; }
emberscope-cli() {
    if [[ $1 == top || $* == *' -I '* ]]; then timeout --foreground --preserve-status -s INT 3 "$cli" "$@"
    elif [[ $* == *' --run '* ]]; then "$cli" "$@" --repeat 2
    else "$cli" "$@"; fi
}
)sh";

QStringList pagePaths() {
    QStringList pages{"README.md", "README.zh_CN.md"};
    for (const QString& name : QDir(EMBER_SOURCE_DIR "/docs").entryList({"*.md"}))
        pages << "docs/" + name;
    return pages;
}

QString textOf(const QString& page) {
    QFile file(QDir(EMBER_SOURCE_DIR).filePath(page));
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

QStringList capturesIn(const QString& text, const QString& pattern) {
    QStringList captures;
    for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(text))
        captures << match.captured(1);
    return captures;
}

QStringList anchorsOf(const QString& page) {
    QStringList headings = capturesIn(textOf(page).toLower(), R"((?m)^#+ (.*))");
    return headings.replaceInStrings(QRegularExpression(R"((*UCP)[^\w -])"), "").replaceInStrings(" ", "-");
}

}  // namespace

class ManualTest : public QObject {
    Q_OBJECT

private slots:
    void itsCommandsWork_data() {
        QTest::addColumn<QString>("commands");
        for (const QString& page : pagePaths()) {
            if (const QStringList blocks = capturesIn(textOf(page), R"((?s)```sh\n(.*?)```)"); !blocks.isEmpty())
                QTest::newRow(qPrintable(page)) << blocks.join("").replace("-p 1234", "-p $(busy)");
        }
    }

    void itsCommandsWork() {
        SKIP_UNLESS_ROOT_MAY_RECORD();
        SKIP_UNLESS_INSTALLED("protoc", "zstd");
        QFETCH(const QString, commands);
        if (!m_belongings)
            m_belongings.emplace(belongings);
        const Workshop copy("cp -a " + toQString(m_belongings->path()) + ". .");
        try {
            copy.run(reader + commands + "wait");
        } catch (const std::runtime_error& failure) {
            QFAIL(failure.what());
        }
    }

    void itsLinksLeadSomewhere() {
        QStringList broken;
        for (const QString& page : pagePaths()) {
            for (const QString& link : capturesIn(textOf(page), R"(\]\((?!https?:)([^)]+)\))")) {
                const QString file = link.section('#', 0, 0);
                const QString anchor = link.section('#', 1);
                const QString target = file.isEmpty() ? page : QFileInfo(page).dir().filePath(file);
                if (!QDir(EMBER_SOURCE_DIR).exists(target) || !(anchor.isEmpty() || anchorsOf(target).contains(anchor)))
                    broken << page + ": " + link;
            }
        }
        QCOMPARE(broken.join('\n'), "");
    }

private:
    std::optional<Workshop> m_belongings;
};

EMBER_TEST(ManualTest)

}  // namespace ember

#include "manual_test.moc"
