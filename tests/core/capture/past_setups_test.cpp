#include "core/capture/plan/past_setups.h"
#include "tests/support/test.h"

#include <QDir>
#include <QRegularExpression>
#include <QSettings>

namespace ember {

class PastSetupsTest : public QObject {
    Q_OBJECT
private slots:
    // The file was written when the settings were one flat struct, and sets every key.
    void setupsStoredByAnEarlierVersionOpenWholeAndAreStoredAlike() {
        using std::chrono_literals::operator""ms;
        const QString stored = EMBER_SOURCE_DIR "/tests/files/setups.conf";
        const QString path = QSettings("emberscope", "emberscope").fileName();
        QDir().mkpath(QFileInfo(path).path());
        QFile::remove(path);
        QVERIFY(QFile::copy(stored, path));
        const QList<RecordSettings> expected{{.target = {.command = {"./a b", "", "图"},
                                                         .folder = "/work dir",
                                                         .environment = {"A=1,2"},
                                                         .input = "in",
                                                         .pinnedCpus = "0-1"},
                                              .sampling = {.events = {"page-faults", "cs"},
                                                           .period = 1ULL << 40U,
                                                           .stacks = StackMethod::Dwarf,
                                                           .stackLimit = 4096,
                                                           .recordsBranches = true,
                                                           .recordsSwitches = false,
                                                           .bufferSize = "8M"},
                                              .timing = {.delay = 1500ms, .duration = 200ms},
                                              .control = {.startsPaused = true, .commandFifo = "ctl", .ackFifo = "ack"},
                                              .sink = {.path = "out.data", .compressionLevel = 3},
                                              .isElevated = true,
                                              .perfArguments = {"-d"}},
                                             {.target = {.host = {"pi@board"}, .processes = {1, 2}, .threads = {3}},
                                              .sampling = {.question = Question::Waiting, .frequency = 99},
                                              .sink = {.path = {}}},
                                             {.target = {.isSystemWide = true, .cpus = "2-3", .cgroup = "user.slice"}}};
        QVERIFY(pastSetups() == expected);

        const QStringList texts = QSettings(path, QSettings::IniFormat).value("record/setups").toStringList();
        forgetSetups();
        std::ranges::for_each(expected.rbegin(), expected.rend(), rememberSetup);
        QStringList again = QSettings("emberscope", "emberscope").value("record/setups").toStringList();
        QCOMPARE(again.replaceInStrings(
                     QRegularExpression(R"re(,"(heapInterval|last|recorder|repeats|runtimes|warmUps)":\w+)re"), ""),
                 texts);  // newer keys
        forgetSetups();
    }

    void pastSetupsComeBackWholeAndLatestFirst() {
        const RecordSettings elaborate{.target = {.host = {"pi@board"},
                                                  .command = {"./a b", "", "图"},
                                                  .environment = {"A=1,2"},
                                                  .threads = {3, 4}},
                                       .sampling = {.question = Question::Waiting,
                                                    .period = 1ULL << 40U,
                                                    .stacks = StackMethod::None,
                                                    .recordsSwitches = false},
                                       .timing = {.duration = std::chrono::milliseconds(1500)},
                                       .sink = {.path = {}},
                                       .repeats = {.runs = 8, .warmUps = 1}};
        const RecordSettings plain{.target = {.command = {"true"}}};
        for (const RecordSettings& setup : {elaborate, plain, elaborate})
            rememberSetup(setup);
        QVERIFY(pastSetups() == QList({elaborate, plain}));
    }

    void storedVariablesAreForTheirOwnerAlone() {
        const QString path = QSettings("emberscope", "emberscope").fileName();
        const auto isPrivate = [&] {
            return !QFileInfo(path).permissions().testAnyFlags(QFile::ReadGroup | QFile::ReadOther);
        };
        QFile::remove(path);
        const RecordSettings setup{.target = {.command = {"true"}, .environment = {"TOKEN=secret"}}};
        rememberSetup(setup);
        QVERIFY(isPrivate());
        QVERIFY(QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ReadOther));
        QVERIFY(pastSetups().contains(setup));
        QVERIFY(isPrivate());
    }

    void aChangedRunStartsFromWhatMadeTheRecording() {
        forgetSetups();
        const Origin ofApp{.commandLine = {"perf", "record", "-g", "--", "env", "--", "A=1", "./app", "3"}};
        QVERIFY(!setupForRerun({}));
        QCOMPARE(setupForRerun(ofApp).value_or(RecordSettings()).target.command.join(' '), "env -- A=1 ./app 3");

        const RecordSettings app{.target = {.command = {"./app", "3"}, .environment = {"A=1"}},
                                 .sampling = {.frequency = 99}};
        const RecordSettings other{.target = {.command = {"make", "-j", "8", "all", "check", "install"}}};
        rememberSetup(other);
        QCOMPARE(setupForRerun(ofApp).value_or(other).target.command.front(), "env");
        rememberSetup(app);
        rememberSetup(other);
        QVERIFY(setupForRerun(ofApp) == app);
        QVERIFY(setupForRerun({}) == other);
        forgetSetups();
    }
};

EMBER_TEST(PastSetupsTest)

}  // namespace ember

#include "past_setups_test.moc"
