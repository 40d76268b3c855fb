#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "app/options/help.h"
#include "app/options/language_option.h"
#include "core/base/output_file.h"
#include "core/table/tables.h"
#include "translations/install_translations.h"

#include <csignal>
#include <cstdio>

namespace ember {
namespace {

constexpr auto program = "emberscope-cli";

enum ExitStatus : std::uint8_t { Done = 0, Failed = 1, WrongUsage = 2, OverTheGate = 3 };

QString generalHelp() {
    TextColumn names;
    TextColumn summaries;
    for (const CommandEntry* entry : commandEntries) {
        names.cells.append(entry->name);
        summaries.cells.append(Tr::tr(entry->summary));
    }
    const QString purpose = Tr::tr("Emberscope shows where a program spends its time.");
    return purpose + '\n' +
           helpSection(Tr::tr("Usage:"),
                       "emberscope-cli [--lang en|zh_CN|zh_TW] COMMAND [OPTIONS]\nemberscope-cli COMMAND --help\n"
                       "emberscope-cli --version") +
           helpSection(Tr::tr("Commands:"), layOutColumns({names, summaries})) +
           examplesSection(program, {"record ./my-program", "report", "annotate", "export -o flame.svg"});
}

const CommandEntry& commandNamed(const QString& name) {
    for (const CommandEntry* entry : commandEntries) {
        if ((name == "list" ? "events" : name) == entry->name)
            return *entry;
    }
    if (name == "evlist")
        throw UsageError(Tr::tr("The perf command “%1” is not supported. Try “%2”.").arg(name, "info"));
    if (name == "sched" || name == "lock")
        throw UsageError(Tr::tr("The perf command “%1” is not supported. Try “%2”.").arg(name, "waits"));
    if (name == "mem" || name == "c2c")
        throw UsageError(
            Tr::tr(
                "The perf command “%1” is not supported. Record with “record --question data-accesses”, then try “%2”.")
                .arg(name, name == "mem" ? "data" : "data --by cache-line"));
    const QString perfCommands = "archive buildid-cache buildid-list config daemon ftrace "
                                 "inject kallsyms kmem kvm kwork probe timechart trace";
    if (perfCommands.split(' ').contains(name))
        throw UsageError(Tr::tr("The perf command “%1” is not supported.").arg(name));
    throw UsageError(Tr::tr("Unknown command “%1”.").arg(name));
}

// Skips all destructors: freeing a large recording piece by piece would only keep the user waiting.
[[noreturn]] void exitNow(ExitStatus status) {
    std::_Exit(std::fflush(nullptr) == 0 ? status : Failed);
}

Syntax syntaxOf(Command& command) {
    Syntax syntax = command.syntax();
    syntax.options.push_back(languageOption());
    return syntax;
}

[[noreturn]] void runCommand(const CommandEntry& entry, const std::vector<std::string>& words) {
    setLanguageFromOptions(syntaxOf(*entry.make()), words);
    const std::unique_ptr<Command> command = entry.make();
    const Syntax syntax = syntaxOf(*command);
    if (parseWords(syntax, words) == Request::Help)
        printResult(helpOf(program, entry.name, Tr::tr(entry.summary), syntax));
    else
        command->run();
    exitNow(Done);
}

void takeLeadingLanguage(std::vector<std::string>& words) {
    setLanguageFromOptions({.options = {languageOption()}, .endsAtFirstOperand = true}, words);
    if (!words.empty() && words.front().starts_with("--lang"))
        words.erase(words.begin(), words.begin() + (words.front() == "--lang" && words.size() > 1 ? 2 : 1));
}

// `helpCommand` becomes the one to suggest after a UsageError.
ExitStatus runCommandLine(std::vector<std::string> words, QString& helpCommand) {
    takeLeadingLanguage(words);
    if (words.empty()) {
        printNote(generalHelp().trimmed());
        return WrongUsage;
    }
    if (words.front() == "--version" || words.front() == "version") {
        printResult(QStringLiteral("emberscope-cli " EMBER_VERSION "\n"));
        return Done;
    }
    if (words.front() == "--help" || words.front() == "-h" || words.front() == "help") {
        if (words.size() == 1 || words[1].starts_with("--lang")) {
            printResult(generalHelp());
            return Done;
        }
        words.erase(words.begin());
        words.emplace_back("--help");
    }

    const CommandEntry& entry = commandNamed(QString::fromStdString(words.front()));
    helpCommand = QString("emberscope-cli %1 --help").arg(entry.name);
    runCommand(entry, {words.begin() + 1, words.end()});
}

}  // namespace
}  // namespace ember

int main(int argc, char** argv) {
    using namespace ember;
    const std::vector<std::string> words(argv + 1, argv + argc);  // raw bytes, before Qt removes its options
    // In a locale such as "C", as under cron, newer Qt changes to UTF-8 and says so in four lines at every start.
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
    const QCoreApplication application(argc, argv);
    qInstallMessageHandler(nullptr);
    installTranslations(preferredLanguage());
    QString helpCommand = "emberscope-cli --help";
    try {
        return runCommandLine(words, helpCommand);
    } catch (const UsageError& error) {
        printNote(describe(error));
        printNote(Tr::tr("For help, run “%1”.").arg(helpCommand));
        return WrongUsage;
    } catch (const GateTripped& error) {
        printNote(describe(error));
        return OverTheGate;
    } catch (const ClosedPipe&) {
        // Die of a closed pipe, like any Unix filter. Qt ignores SIGPIPE once it has started a process.
        std::signal(SIGPIPE, SIG_DFL);
        std::raise(SIGPIPE);
        return Failed;
    } catch (const std::exception& exception) {
        printNote(describe(exception));
        return Failed;
    }
}
