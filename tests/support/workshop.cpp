#include "tests/support/workshop.h"

#include "core/features/health/diagnosis.h"
#include "core/query/filter/default_event.h"
#include "tests/support/perf_data_builder.h"

#include <QProcess>

namespace ember {
namespace {

constexpr auto prelude = R"(
programs=$0/tests/programs
cli=$1
build() { ${cc:-gcc} -O2 -g -fno-optimize-sibling-calls -Wl,--build-id -o prog "$programs/stacks.c" "$@"; }
# Room for a whole run, so that a busy machine loses no samples. Other users may not lock as much memory.
((EUID != 0)) || buffers="-m 8M"
phases() { gcc -O1 -g -o phases "$programs/phases.c" -pthread -ldl; }
await() { until eval "$1"; do ((SECONDS < 60)) || return; sleep 0.05; done; }
record() {
    perf record -q -o perf.data $buffers ${cache--N} --no-bpf-event -e cpu-clock:u -F 2000 --user-callchains \
        --call-graph "${stacks:-dwarf}" "$@" ./prog
}
)";

}  // namespace

std::string Workshop::run(const QString& script) const {
    QProcess shell;
    shell.setWorkingDirectory(m_folder.path());
    shell.start("bash", {"-ec", prelude + script, EMBER_SOURCE_DIR, EMBER_CLI});
    shell.closeWriteChannel();
    if (!shell.waitForFinished(-1) || shell.exitStatus() != QProcess::NormalExit || shell.exitCode() != 0)
        throw std::runtime_error((script + " failed: " + shell.readAllStandardError()).toStdString());
    return shell.readAllStandardOutput().toStdString();
}

Recording Workshop::load(const SymbolSearch& symbols) const {
    return loadFile(path("perf.data"), {.symbols = symbols});
}

QString hottestStack(const Recording& recording, const QString& leaf) {
    std::pair<qulonglong, QString> hottest;
    for (const QString& line : foldedOf(recording)) {
        const QString stack = line.section(';', 1).section(' ', 0, -2);
        if (stack.endsWith(leaf))
            hottest = std::max(hottest, {line.section(' ', -1).toULongLong(), stack});
    }
    return hottest.second;
}

bool hasFrame(const Recording& recording, const QString& name) {
    return std::ranges::any_of(foldedOf(recording, defaultEvent(recording)),
                               [&](const QString& line) { return line.contains(';' + name); });
}

QStringList problemCodes(const Recording& recording) {
    const Health health = assessHealth(recording, defaultEvent(recording));
    QStringList codes;
    for (const Problem& problem : health.problems)
        codes.append(QString::fromStdString(diagnose(recording, health, problem).code));
    return codes;
}

}  // namespace ember
