#include "core/capture/plan/program_environment.h"

#include "core/capture/host/shell_words.h"

namespace ember {

QString packEnvironment(const QStringList& environment, std::optional<int> output) {
    return QString(R"(unset %1; exec env -- %2 "$@")").arg(environmentCarrier, joinWords(environment)) +
           (output ? QString(" >&%1 %1>&-").arg(*output) : QString());
}

QStringList unpackingLauncher() {
    return {"sh", "-c", QString(R"(eval "$%1")").arg(environmentCarrier), "sh"};
}

QStringList launchedProgram(const QStringList& perfCommandLine) {
    const qsizetype dashes = perfCommandLine.indexOf("--");
    const QStringList words = dashes < 0 ? QStringList() : perfCommandLine.mid(dashes + 1);
    const QStringList launcher = unpackingLauncher();
    return words.mid(words.mid(0, launcher.size()) == launcher ? launcher.size() : 0);
}

}  // namespace ember
