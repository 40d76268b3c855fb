#include "app/options/help.h"
#include "app/options/language_option.h"
#include "app/options/option_values.h"
#include "app/options/search_options.h"
#include "core/history/run_history.h"
#include "core/query/views.h"
#include "translations/install_translations.h"
#include "ui/session/user_settings.h"
#include "ui/shell/main_window.h"
#include "ui/shell/pages/profile_page.h"
#include "ui/shell/picture_taker.h"

#include <QApplication>

#include <csignal>
#include <cstdio>

namespace ember {
namespace {

constexpr int usageError = 2;

bool hasDisplay() {
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               [](const char* variable) { return !qEnvironmentVariableIsEmpty(variable); });
}

int fail(const QString& message, int status) {
    std::fputs(qPrintable("emberscope: " + message + '\n'), stderr);
    return status;
}

struct LaunchOptions {
    QStringList files;
    Path baseline;
    std::string page;
    std::optional<Path> picture;
    SymbolSearch symbols;
    std::vector<SourceMapping> mappings;
    bool wantsVersion = false;
};

Syntax syntaxOf(LaunchOptions& launch) {
    Syntax syntax{
        .operands = "[FILE...]",
        .options = {{"--compare", "FILE", Tr::tr("Baseline recording to compare with"),
                     [&launch](Word word) { launch.baseline = resolveRunName(word); }},
                    {"--view", "NAME",
                     Tr::tr("Initial view: %1").arg(QStringList(viewNames.begin(), viewNames.end()).join(", ")),
                     takeWord(launch.page, viewNames)},
                    {"--png", "FILE",
                     Tr::tr("Save an image of the view and exit; needs no display; - is standard output"),
                     takeText(launch.picture)}},
        .takeOperand = [&launch](const std::string& word) { launch.files << toQString(resolveRunName(word)); },
        .examples = {"perf.data", "--view waits app.ember", "--compare before.data after.data",
                     "host-a.data host-b.data", "--sysroot ~/board --source-map /build=$HOME/app board.data"}};
    std::ranges::move(symbolOptions(launch.symbols), std::back_inserter(syntax.options));
    syntax.options.insert(syntax.options.end(),
                          {sourceMapOption(launch.mappings),
                           languageOption(),
                           {"--version", "", Tr::tr("Print the version"), setTo(launch.wantsVersion, true)}});
    return syntax;
}

int print(const QString& text) {
    return std::fputs(qUtf8Printable(text), stdout) < 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}

void openIn(MainWindow& window, const LaunchOptions& launch) {
    window.sourceSettings().setMappingsOfThisRun(launch.mappings);
    window.openWith(launch.files, launch.symbols, toQString(launch.baseline));
    window.show();
}

int draw(MainWindow& window, const LaunchOptions& launch) {
    OutputOptions options{.protectedFiles = {launch.symbols.kallsyms}};
    std::ranges::transform(launch.files, std::back_inserter(options.sources), toPath);
    if (!launch.baseline.empty())
        options.sources.push_back(launch.baseline);
    try {
        OutputFile output(*launch.picture, options);
        openIn(window, launch);
        window.resize(1400, 900);
        takePicture(window, launch.page, output);
    } catch (const ClosedPipe&) {
        return EXIT_FAILURE;
    } catch (const Error& error) {
        return fail(describe(error), EXIT_FAILURE);
    }
    return EXIT_SUCCESS;
}

int interact(MainWindow& window, const LaunchOptions& launch) {
    openIn(window, launch);
    QObject::connect(
        &window.session(), &Session::loadingEnded, &window, [&] { window.profilePage().showPage(launch.page); },
        Qt::ConnectionType(Qt::QueuedConnection | Qt::SingleShotConnection));
    return QApplication::exec();
}

int run(const std::vector<std::string>& words) {
    QCoreApplication::setOrganizationName("emberscope");
    QCoreApplication::setApplicationName("emberscope");
    installTranslations(storedLanguage().value_or(preferredLanguage()));
    LaunchOptions launch;
    try {
        setLanguageFromOptions(syntaxOf(launch), words);
        if (const Syntax syntax = syntaxOf(launch); parseWords(syntax, words) == Request::Help) {
            return print(
                helpOf("emberscope", {}, Tr::tr("Profile programs and see where they spend their time"), syntax));
        }
    } catch (const UsageError& error) {
        return fail(describe(error), usageError);
    }
    if (launch.wantsVersion)
        return print("emberscope " EMBER_VERSION "\n");
    if (launch.files.isEmpty() && (!launch.baseline.empty() || !launch.page.empty() || launch.picture))
        return fail(Tr::tr("Specify a recording to open."), usageError);
    if (!hasDisplay())
        return fail(Tr::tr("Cannot start the GUI: no display is available. emberscope-cli works without a display."),
                    EXIT_FAILURE);

    QGuiApplication::setApplicationDisplayName("Emberscope");
    QGuiApplication::setDesktopFileName("org.emberscope.Emberscope");
    std::signal(SIGPIPE, SIG_IGN);  // exporting to a closed pipe must not kill the GUI
    MainWindow window;
    return launch.picture ? draw(window, launch) : interact(window, launch);
}

}  // namespace
}  // namespace ember

// QApplication aborts without a display, where --help and --version must still work.
int main(int argc, char** argv) {
    if (std::any_of(argv, argv + argc,
                    [](std::string_view word) { return word == "--png" || word.starts_with("--png="); })) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qputenv("TMPDIR", "/dev/null");                        // or Qt would leave a runtime folder behind
        qputenv("QT_LOGGING_RULES", "default.warning=false");  // offscreen warns of each missing feature
    }
    const auto application = ember::hasDisplay() ? std::make_unique<QApplication>(argc, argv)
                                                 : std::make_unique<QCoreApplication>(argc, argv);
    return ember::run({argv + 1, argv + argc});  // Qt has removed its own options
}
