#include "app/options/help.h"
#include "app/options/language_option.h"
#include "app/options/option_values.h"
#include "app/options/search_options.h"
#include "core/query/views.h"
#include "translations/install_translations.h"
#include "ui/session/language_setting.h"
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

struct Wishes {
    QStringList files;
    Path baseline;
    std::string page;
    std::optional<Path> picture;
    SymbolSearch symbols;
    std::vector<SourceMapping> mappings;
    bool wantsVersion = false;
};

Syntax syntaxOf(Wishes& wishes) {
    Syntax syntax{
        .operands = "[FILE...]",
        .options = {{"--compare", "FILE", Tr::tr("The recording before, to compare with"), takeText(wishes.baseline)},
                    {"--view", "NAME",
                     Tr::tr("The view to start in: %1").arg(QStringList(viewNames.begin(), viewNames.end()).join(", ")),
                     takeWord(wishes.page, viewNames)},
                    {"--png", "FILE",
                     Tr::tr("Write a picture of the view and end, without a display; - is standard output"),
                     takeText(wishes.picture)}},
        .takeOperand = [&wishes](const std::string& word) { wishes.files << toQString(word); },
        .examples = {"perf.data", "--view waits app.ember", "--compare before.data after.data",
                     "host-a.data host-b.data", "--sysroot ~/board --source-map /build=$HOME/app board.data"}};
    std::ranges::move(symbolOptions(wishes.symbols), std::back_inserter(syntax.options));
    syntax.options.insert(syntax.options.end(),
                          {sourceMapOption(wishes.mappings),
                           languageOption(),
                           {"--version", "", Tr::tr("Print the version"), setTo(wishes.wantsVersion, true)}});
    return syntax;
}

int print(const QString& text) {
    return std::fputs(qUtf8Printable(text), stdout) < 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}

void openIn(MainWindow& window, const Wishes& wishes) {
    window.sourceSettings().setMappingsOfThisRun(wishes.mappings);
    window.openWith(wishes.files, wishes.symbols, toQString(wishes.baseline));
    window.show();
}

int draw(MainWindow& window, const Wishes& wishes) {
    OutputOptions options{.spared = {wishes.symbols.kallsyms}};
    std::ranges::transform(wishes.files, std::back_inserter(options.sources), toPath);
    if (!wishes.baseline.empty())
        options.sources.push_back(wishes.baseline);
    try {
        OutputFile output(*wishes.picture, options);
        openIn(window, wishes);
        window.resize(1400, 900);
        takePicture(window, wishes.page, output);
    } catch (const ClosedPipe&) {
        return EXIT_FAILURE;
    } catch (const Error& error) {
        return fail(describe(error), EXIT_FAILURE);
    }
    return EXIT_SUCCESS;
}

int interact(MainWindow& window, const Wishes& wishes) {
    openIn(window, wishes);
    QObject::connect(
        &window.session(), &Session::loadingEnded, &window, [&] { window.profilePage().showPage(wishes.page); },
        Qt::ConnectionType(Qt::QueuedConnection | Qt::SingleShotConnection));
    return QApplication::exec();
}

int run(const std::vector<std::string>& words) {
    QCoreApplication::setOrganizationName("emberscope");
    QCoreApplication::setApplicationName("emberscope");
    installTranslations(storedLanguage().value_or(preferredLanguage()));
    Wishes wishes;
    try {
        speakAsAsked(syntaxOf(wishes), words);
        if (const Syntax syntax = syntaxOf(wishes); parseWords(syntax, words) == Request::Help) {
            return print(
                helpOf("emberscope", {}, Tr::tr("Record programs with perf, and see where their time goes"), syntax));
        }
    } catch (const UsageError& error) {
        return fail(describe(error), usageError);
    }
    if (wishes.wantsVersion)
        return print("emberscope " EMBER_VERSION "\n");
    if (wishes.files.isEmpty() && (!wishes.baseline.empty() || !wishes.page.empty() || wishes.picture))
        return fail(Tr::tr("Give a recording to open."), usageError);
    if (!hasDisplay())
        return fail(Tr::tr("There is no display to open a window on. emberscope-cli works without one."), EXIT_FAILURE);

    QGuiApplication::setApplicationDisplayName("Emberscope");
    QGuiApplication::setDesktopFileName("org.emberscope.Emberscope");
    std::signal(SIGPIPE, SIG_IGN);  // an export to a pipe whose reader has gone must not end the window
    MainWindow window;
    return wishes.picture ? draw(window, wishes) : interact(window, wishes);
}

}  // namespace
}  // namespace ember

// QApplication aborts without a display, where --help and --version must still work.
int main(int argc, char** argv) {
    if (std::any_of(argv, argv + argc,
                    [](std::string_view word) { return word == "--png" || word.starts_with("--png="); })) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qputenv("TMPDIR", "/dev/null");  // where Qt would leave a folder that a picture has no use for
        qputenv("QT_LOGGING_RULES", "default.warning=false");  // that platform lists all that it cannot do
    }
    const auto application = ember::hasDisplay() ? std::make_unique<QApplication>(argc, argv)
                                                 : std::make_unique<QCoreApplication>(argc, argv);
    return ember::run({argv + 1, argv + argc});  // Qt has taken out its own
}
