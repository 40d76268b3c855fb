#include "app/cli/repeated_recording.h"

#include "app/cli/interruption.h"
#include "app/cli/terminal.h"
#include "app/options/option_values.h"
#include "core/capture/record/launched_program.h"
#include "core/formats/runs/run_archive.h"

#include <QEventLoop>

#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

namespace ember {
namespace {

// Every run must read the same. A file can be rewound, but what a pipe holds goes to the first run alone.
void checkPipedInput(const Target& target) {
    pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
    struct stat status{};
    if (target.command.isEmpty() || !target.input.isEmpty() || fstat(STDIN_FILENO, &status) != 0 ||
        !S_ISFIFO(status.st_mode))
        return;
    poll(&input, 1, 0);
    if ((input.revents & POLLIN) != 0)
        throw UsageError(Tr::tr("Only the first run could read the piped input. Save it to a file and use --stdin."));
    if ((input.revents & POLLHUP) == 0)
        printWarning(Tr::tr(
            "Standard input is a pipe. If the program reads it, only the first run gets the data; use --stdin."));
}

}  // namespace

Option repeatOption(std::optional<int>& runs, const QString& help) {
    return {"--repeat", "N", help, [&runs](Word word) { runs = parseInteger(word, 1, maxRuns); }};
}

Option warmUpOption(std::optional<int>& warmUps, int byDefault) {
    return {"--warmup", "N", Tr::tr("Run N times first, and discard those runs (default: %1)").arg(byDefault),
            [&warmUps](Word word) { warmUps = parseInteger(word, 0, maxRuns); }};
}

std::vector<RecordResult> recordRepeatedly(const std::vector<Preflight>& commands, Repeater::Plan plan,
                                           ProgramStreams streams) {
    const bool isShared = streams == ProgramStreams::Shared;
    if (isShared)
        checkPipedInput(commands.front().settings.target);
    QEventLoop loop;
    std::vector<RecordResult> recorded;
    QByteArray output;
    Interruption interruption;
    std::optional<Repeater> repeater;
    Repeater::Callbacks callbacks{.runStarting =
                                      [&, start = lseek(STDIN_FILENO, 0, SEEK_CUR)] {
                                          output.clear();
                                          isShared ? void(lseek(STDIN_FILENO, start, SEEK_SET))
                                                   : printStatus(repeater->status());
                                      },
                                  .finished =
                                      [&](const std::vector<RecordResult>& results) {
                                          recorded = results;
                                          loop.quit();
                                      }};
    if (!isShared)
        callbacks.printed = [&](const QByteArray& text) { keepTail(output, text); };
    repeater.emplace(commands, std::move(plan), callbacks);
    interruption.onSignal([&] { repeater->stop(); });
    loop.exec();
    printStatus({});

    for (RecordResult& result : recorded) {
        const QString tail = QString::fromUtf8(output).trimmed();
        if (result.path.isEmpty())
            throw Error((result.failure + '\n' + tail).trimmed());
        for (Diagnostic& warning : result.warnings)
            warning.remedy = warning.code == "ended-early" ? tail : warning.remedy;
    }
    return recorded;
}

}  // namespace ember
