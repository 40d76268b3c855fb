#include "core/python/code_lines.h"
#include "core/rings/bpf.h"
#include "tests/support/real_perf.h"
#include "tests/support/test.h"
#include "tests/support/workshop.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QVersionNumber>

namespace ember {
namespace {

constexpr auto withScript = "export XDG_CACHE_HOME=$PWD/cache; cp $programs/scripted.py .; ";
constexpr auto systemPython = "/usr/bin/python3";

// The system's, pyenv's, and those that EMBER_PYTHONS lists.
QStringList installedPythons(const QString& versions) {
    QStringList pythons = qEnvironmentVariable("EMBER_PYTHONS").split(':', Qt::SkipEmptyParts);
    const QDir pyenv(qEnvironmentVariable("PYENV_ROOT", QDir::homePath() + "/.pyenv") + "/versions");
    for (const QString& version : pyenv.entryList().filter(QRegularExpression(versions)))
        pythons << pyenv.filePath(version + "/bin/python");
    return pythons << systemPython;
}

void addEachPython() {
    QTest::addColumn<QString>("python");
    for (const QString& python : installedPythons(R"(^3\.([89]|1[0-4])\.)"))
        QTest::newRow(qPrintable(python)) << python;
}

// The share of the weight, from 0 to 1, that is in the stacks that match.
double shareOfStacks(const Workshop& shop, const QString& pattern, const QString& options = {}) {
    const QString folded = QString::fromStdString(shop.run("$cli export --format folded -o - " + options));
    double all = 0;
    double matching = 0;
    for (const QString& line : folded.split('\n', Qt::SkipEmptyParts)) {
        all += line.section(' ', -1).toDouble();
        matching += line.contains(QRegularExpression(pattern)) ? line.section(' ', -1).toDouble() : 0;
    }
    return matching / all;
}

QJsonObject firstRowOf(const Workshop& shop, const QString& command) {
    const std::string json = shop.run(withScript + command + " --format json");
    return QJsonDocument::fromJson(QByteArray::fromStdString(json))["rows"].toArray().first().toObject();
}

}  // namespace

// Real interpreters, recorded with the default settings.
class PythonTest : public QObject {
    Q_OBJECT
private slots:
    void init() { SKIP_UNLESS_RECORDING_IS_ALLOWED(); }

    void framesAreInTheirTrueOrderInThreadsAndChildren_data() { addEachPython(); }
    void framesAreInTheirTrueOrderInThreadsAndChildren() {
        QFETCH(const QString, python);
        const Workshop shop(withScript + ("$cli record sh -c '" + python + " scripted.py everywhere; true'"));
        QVERIFY(shareOfStacks(shop, ";<module>;everywhere;through_c;.*;(__GI_)?_*qsort\\w*;.*;compare;spin[; ]") > 0.2);
        QVERIFY(shareOfStacks(shop, "start_thread;.*run;größe;spin[; ]") > 0.2);
        QVERIFY(shareOfStacks(shop, ";<module>;everywhere;子进程;spin[; ]") > 0.2);
        QCOMPARE(shareOfStacks(shop, "<module>.*_PyEval_EvalFrameDefault"), 0.0);
        QVERIFY(shareOfStacks(shop, ";spin;.*_PyEval_EvalFrameDefault", "--show-interpreter") > 0.6);

        const QJsonObject line = firstRowOf(shop, "$cli report --by line");
        QCOMPARE(line["line"].toInt(), 13);
        const QJsonObject function = firstRowOf(shop, "$cli report");
        QCOMPARE(function["name"].toString(), "spin");
        QCOMPARE(function["language"].toString(), "Python");
        QCOMPARE(function["file"].toString(), toQString(shop.path("scripted.py")));
        QCOMPARE(function["line"].toInt(), 10);
        QVERIFY(shop.run("$cli annotate --function compare").find("spin(0.15)  → spin ") != std::string::npos);
    }

    void linesAreThoseThatPythonItselfGives_data() { addEachPython(); }
    void linesAreThoseThatPythonItselfGives() {
        QFETCH(const QString, python);
        const QByteArrayList rows =
            QByteArray::fromStdString(Workshop("").run(python + " $programs/scripted.py print_lines"))
                .trimmed()
                .split('\n');
        QVERIFY(rows.size() > 50);
        for (const QByteArray& row : rows.mid(1)) {
            const QByteArrayList words = row.split(' ');
            const QByteArray table = QByteArray::fromHex(words[1].mid(1));
            const CodeLines lines(rows[0].toInt(), std::as_bytes(std::span(table)), words[0].toInt());
            for (const QByteArray& start : words.mid(2))
                QCOMPARE(lines.at(start.split(':')[0].toInt()), start.split(':')[1].toUInt());
        }
    }

    void aStackBeyondItsCopyKeepsEveryPythonFrame_data() { addEachPython(); }
    void aStackBeyondItsCopyKeepsEveryPythonFrame() {
        QFETCH(const QString, python);
        const Workshop shop(withScript + ("$cli record " + python + " scripted.py descend"));
        const double all = shareOfStacks(shop, ";spin[; ]");
        QVERIFY(all > 0.5);
        QCOMPARE(shareOfStacks(shop, ";<module>(;descend){301};spin[; ]"), all);
    }

    void codeAtAReusedAddressGetsItsOwnName_data() { addEachPython(); }
    void codeAtAReusedAddressGetsItsOwnName() {
        QFETCH(const QString, python);
        const Workshop shop(withScript + ("$cli record " + python + " scripted.py reuse"));
        QCOMPARE(shareOfStacks(shop, ";first;light|;other;heavy"), 0.0);
        QVERIFY(shareOfStacks(shop, ";reuse;<module>;(first;heavy|other;light);spin[; ]") > 0.6);
    }

    void withBpfMostSamplesNeedNoVisit_data() { addEachPython(); }
    void withBpfMostSamplesNeedNoVisit() {
        QFETCH(const QString, python);
        try {
            const BpfMap trial(BPF_MAP_TYPE_PERF_EVENT_ARRAY, 4, 4, 1);
        } catch (const std::system_error&) {
            QSKIP("The kernel forbids BPF.");
        }
        const Workshop shop("");
        const int visits = std::stoi(shop.run(withScript + python + R"sh( scripted.py serve & python=$!
            await 'test -e ready'
            $cli record -p $python & recorder=$!
            watchers() { dirname $(grep -l sample-watch /proc/$recorder/task/*/comm); }
            ticks() { cut -d' ' -f14 /proc/$python/stat; }
            await watchers >/dev/null; end=$(($(ticks) + 50)); await 'test $(ticks) -gt $end'
            for thread in $(watchers); do cat $thread/status; done | awk '/^voluntary/ { sum += $2 } END { print sum }'
            kill $python; wait $recorder)sh"));
        const bool hasBytecodeForEachThread = python.contains("314t") || python.contains("3.14t");
        const std::size_t samples = shop.load().events()[EventId{}].samples.size();
        QVERIFY2(hasBytecodeForEachThread || std::cmp_less(2 * visits, samples), qPrintable(QString::number(visits)));
        QVERIFY(shareOfStacks(shop, ";<module>;serve;spin[; ]") > 0.9);
    }

    void aRunningProcessIsRead() {
        const Workshop shop(withScript + QString(systemPython) +
                            " scripted.py serve & await 'test -e ready'; $cli record -p $! --duration 0.3; kill $!");
        QVERIFY(shareOfStacks(shop, ";<module>;serve;spin[; ]") > 0.9);
    }

    void anOrdinaryUserGetsTheFramesToo() {
        SKIP_UNLESS_ROOT_MAY_RECORD();
        const Workshop shop(withScript + QString("cp $cli cli; chown -R 65534 .; setpriv --reuid=65534 --regid=65534 "
                                                 "--clear-groups ./cli record %1 scripted.py everywhere")
                                             .arg(systemPython));
        const bool hasShortSlices = QVersionNumber::fromString(QSysInfo::kernelVersion()) >= QVersionNumber(6, 12);
        QVERIFY(shareOfStacks(shop, ";(compare|größe|子进程);spin[; ]") > (hasShortSlices ? 0.5 : 0));
    }

    void aContainerThatHasEndedKeepsItsFramesAndSource() {
        SKIP_UNLESS_ROOT_MAY_RECORD();
        const Workshop shop(
            withScript + QString("mkdir inner; $cli record unshare -mpf --mount-proc sh -c 'mount -t tmpfs none inner; "
                                 "cp scripted.py inner; sleep 0.1; exec %1 inner/scripted.py everywhere'")
                             .arg(systemPython));
        QVERIFY(shareOfStacks(shop, ";größe;spin[; ]") > 0.2);
        QVERIFY(shop.run(withScript + QString("$cli annotate --function spin")).find("the hot line") !=
                std::string::npos);
    }

    void waitsHaveFramesAndTheGilHasItsName() {
        SKIP_UNLESS_ROOT_MAY_RECORD();
        const Workshop shop(withScript +
                            QString("$cli record --question waiting %1 scripted.py contend").arg(systemPython));
        QVERIFY(shareOfStacks(shop, ";contend;nap;.*\\[sleeping\\]", "--event off-cpu") > 0.02);
        QVERIFY(shareOfStacks(shop, ";spin;<waiting for the GIL>;.*\\[sleeping\\]", "--event off-cpu") > 0.02);
        const QString waits = QString::fromStdString(shop.run("$cli waits"));
        QVERIFY2(waits.contains(QRegularExpression("Blocked +scripted.py:1[23] +spin +<waiting for the GIL>")),
                 qPrintable(waits));
        QVERIFY2(waits.contains("GIL (_PyRuntime+") && !waits.contains(QRegularExpression("scripted.py.*_PyEval")),
                 qPrintable(waits));
    }

    void theSourceIsWhatRanAfterAnEditAndInASavedFile() {
        const Workshop shop(withScript + QString("$cli record %1 scripted.py größe; "
                                                 "$cli export --format ember --with-code -o saved.ember; "
                                                 "sed -i '1i # moved down' scripted.py")
                                             .arg(systemPython));
        for (const QString file : {"perf.data", "saved.ember"}) {
            const std::string json =
                shop.run(withScript + ("$cli annotate " + file + " --function spin --format json"));
            const QJsonArray lines = QJsonDocument::fromJson(QByteArray::fromStdString(json))["lines"].toArray();
            QMap<double, QString> bySelf;
            for (const QJsonValue line : lines)
                bySelf[line["self"].toDouble()] = line["text"].toString();
            QVERIFY2(!bySelf.isEmpty() && bySelf.last().endsWith("# the hot line"), json.c_str());
        }
        QCOMPARE(firstRowOf(shop, "$cli report saved.ember --my-code")["language"].toString(), "Python");
    }

    void twoRecordingsNumberTheirFunctionsApartAndStillMerge() {
        const Workshop shop(withScript + QString("$cli record -o a.data %1 scripted.py größe; $cli record -o b.data %1 "
                                                 "scripted.py through_c; $cli merge a.data b.data -o both.ember")
                                             .arg(systemPython));
        const QJsonObject line = firstRowOf(shop, "$cli report both.ember --by line");
        QCOMPARE(line["line"].toInt(), 13);
        QVERIFY(line["samples"].toInt() > 200);
        QCOMPARE(shop.run("$cli diff a.data b.data --limit 0 --format csv | grep -c '^spin,'"), "1\n");
    }

    void theFlightRecorderKeepsTheNamesOfWhatItDropped() {
        const Workshop shop(withScript + QString("$cli record --last 0.5 %1 scripted.py phases").arg(systemPython));
        QVERIFY(shareOfStacks(shop, ";<module>;phases;spin[; ]") > 0.8);
    }

    void followingTheAdviceGivesTheFrames() {
        for (const QString options : {"--no-runtimes", "--recorder perf", "--call-graph dwarf"}) {
            const Workshop shop(withScript + QString("$cli record %1 %2 scripted.py größe").arg(options, systemPython));
            QVERIFY2(problemCodes(shop.load()).contains("python-frames"), qPrintable(options));
        }
        const Workshop shop(withScript + QString("$cli record %1 scripted.py größe").arg(systemPython));
        QCOMPARE(problemCodes(shop.load()).filter(QRegularExpression("^python-[fv]|^no-symbols")), QStringList());
    }

    // A copy that claims to be 3.99 is any version that is yet to come.
    void anUnknownVersionIsSaidAndKeepsItsNativeFrames() {
        const Workshop shop(withScript + QString(R"(cp -L %1 python3
            at=$(readelf -W --dyn-syms python3 | awk '$8 == "Py_Version" { print "0x" $2 }')
            read -r start offset < <(objdump -h python3 | awk '$2 == ".rodata" { print "0x" $4, "0x" $6 }')
            printf c | dd of=python3 bs=1 seek=$((at - start + offset + 2)) conv=notrunc
            PYTHONHOME=/usr $cli record ./python3 scripted.py größe)")
                                             .arg(systemPython));
        QVERIFY(problemCodes(shop.load()).contains("python-version"));
        QVERIFY(shareOfStacks(shop, ";_PyEval_EvalFrameDefault") > 0.5);
    }
};

EMBER_TEST(PythonTest)

}  // namespace ember

#include "python_test.moc"
