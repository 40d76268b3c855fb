#include "core/base/tr.h"
#include "translations/install_translations.h"
#include "ui/pages/profile_page.h"
#include "ui/state/language_setting.h"
#include "ui/window/main_window.h"
#include "ui/window/picture_taker.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFileInfo>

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

QList<QCommandLineOption> symbolOptions() {
    return {{"sysroot", Tr::tr("A copy of the recording machine’s root folder"), "DIR"},
            {"symbol-path", Tr::tr("Look here for programs, libraries and debug files; may be repeated"), "DIR"},
            {"kallsyms", Tr::tr("A copy of the recording machine’s /proc/kallsyms"), "FILE"},
            {"source-map", Tr::tr("Sources compiled below FROM now lie below TO; may be repeated"), "FROM=TO"},
            {"debuginfod", Tr::tr("Download what is missing from the servers in DEBUGINFOD_URLS")}};
}

QList<QCommandLineOption> viewOptions() {
    return {{"compare", Tr::tr("The recording before, to compare with"), "FILE"},
            {"view", Tr::tr("The view to start in"), QStringList(pageNames.begin(), pageNames.end()).join('|')},
            {"png", Tr::tr("Write a picture of the view and end, without a display; - is standard output"), "FILE"}};
}

QCommandLineOption languageOption() {
    return {"lang", Tr::tr("The language of texts for people (default: the system’s)"), "en|zh_CN|zh_TW"};
}

// Ahead of the other options, whose help is in that language.
QString languageCodeIn(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.addOption(languageOption());
    parser.parse(arguments);
    return parser.isSet("lang") ? parser.value("lang") : "none";
}

SymbolSearch symbolSearchOf(const QCommandLineParser& parser) {
    SymbolSearch search{.sysroot = toPath(parser.value("sysroot")),
                        .kallsyms = toPath(parser.value("kallsyms")),
                        .usesDebuginfod = parser.isSet("debuginfod")};
    for (const QString& folder : parser.values("symbol-path"))
        search.folders.push_back(toPath(folder));
    return search;
}

int draw(MainWindow& window, const std::string& page, const Path& path) {
    try {
        window.resize(1400, 900);
        takePicture(window, page, path);
    } catch (const Error& error) {
        return fail(describe(error), EXIT_FAILURE);
    }
    return EXIT_SUCCESS;
}

int interact(MainWindow& window, const std::string& page) {
    QObject::connect(
        &window.session(), &Session::loadingEnded, &window, [&] { window.profilePage().showPage(page); },
        Qt::ConnectionType(Qt::QueuedConnection | Qt::SingleShotConnection));
    return QApplication::exec();
}

int run(QCoreApplication& application) {
    QCoreApplication::setOrganizationName("emberscope");
    QCoreApplication::setApplicationName("emberscope");
    QCoreApplication::setApplicationVersion(EMBER_VERSION);
    const std::optional<Language> language = languageOf(languageCodeIn(QCoreApplication::arguments()));
    installTranslations(language.value_or(storedLanguage().value_or(preferredLanguage())));

    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Records programs with perf, and shows where their time goes."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE", Tr::tr("A recording of any kind; - is standard input. Several are merged."),
                                 "[FILE…]");
    parser.addOptions(viewOptions());
    parser.addOption(languageOption());
    parser.addOptions(symbolOptions());
    if (!parser.parse(QCoreApplication::arguments()))
        return fail(parser.errorText(), usageError);
    if (parser.isSet("lang") && !language)
        return fail(Tr::tr("“%1” is not one of: %2.").arg(parser.value("lang"), "en, zh_CN, zh_TW"), usageError);
    parser.process(application);
    const QStringList files = parser.positionalArguments();
    if (files.isEmpty() && (parser.isSet("compare") || parser.isSet("view") || parser.isSet("png")))
        return fail(Tr::tr("Give a recording to open."), usageError);
    const std::string page = parser.value("view").toStdString();
    if (parser.isSet("view") && std::ranges::count(pageNames, page) == 0) {
        return fail(Tr::tr("“%1” is not one of: %2.")
                        .arg(parser.value("view"), QStringList(pageNames.begin(), pageNames.end()).join(", ")),
                    usageError);
    }
    std::vector<SourceMapping> mappings;
    try {
        for (const QString& text : parser.values("source-map"))
            mappings.push_back(SourceMapping::parse(text.toStdString()));
    } catch (const Error& error) {
        return fail(describe(error), usageError);
    }
    for (const QString& path : parser.values("sysroot") + parser.values("symbol-path") + parser.values("kallsyms")) {
        if (!QFileInfo::exists(path))
            return fail(Tr::tr("There is no file or folder %1.").arg(path), usageError);
    }
    if (!hasDisplay())
        return fail(Tr::tr("There is no display to open a window on. emberscope-cli works without one."), EXIT_FAILURE);

    QGuiApplication::setApplicationDisplayName("Emberscope");
    MainWindow window;
    window.sourceSettings().setMappingsOfThisRun(std::move(mappings));
    window.openWith(files, symbolSearchOf(parser), parser.value("compare"));
    window.show();
    return parser.isSet("png") ? draw(window, page, toPath(parser.value("png"))) : interact(window, page);
}

}  // namespace
}  // namespace ember

// QApplication aborts without a display, where --help and --version must still work.
int main(int argc, char** argv) {
    if (std::any_of(argv, argv + argc,
                    [](std::string_view word) { return word == "--png" || word.starts_with("--png="); })) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qputenv("QT_LOGGING_RULES", "default.warning=false");  // that platform lists all that it cannot do
    }
    const auto application = ember::hasDisplay() ? std::make_unique<QApplication>(argc, argv)
                                                 : std::make_unique<QCoreApplication>(argc, argv);
    return ember::run(*application);
}
