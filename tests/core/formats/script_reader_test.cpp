#include "core/formats/folded/folded_writer.h"
#include "core/formats/perf_script/script_writer.h"
#include "core/query/filter/default_event.h"
#include "tests/support/perf_data_builder.h"
#include "tests/support/real_perf.h"
#include "tests/support/recording_builder.h"
#include "tests/support/test.h"
#include "tests/support/workshop.h"
#include "tests/support/written.h"

namespace ember {

class ScriptReaderTest : public QObject {
    Q_OBJECT

private slots:
    void aThreadsNameMayLookLikeFields_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("fields");
        for (const char* name :
             {"Web Content", "worker 3", "pool[1] 2", "123", "a 1.5 b", "cafe", "kworker/0:1", "Pool 1 x:"}) {
            QTest::addRow("%s, all", name) << name << "   41/42    [003]  7.000250:     250000 cpu-clock:u: ";
            QTest::addRow("%s, usual", name) << name << "   42  7.000250: cycles: ";
        }
        QTest::newRow("no time") << "worker 3" << "   42 cycles:";
        QTest::newRow("no time, period") << "worker 3" << "   42     250000 cycles:";
        QTest::newRow("only the id") << "worker 3" << "   42";
    }
    void aThreadsNameMayLookLikeFields() {
        const QFETCH(QString, name);
        const QFETCH(QString, fields);
        const Recording recording =
            loadBytes((name + ' ' + fields + "\n\t          400577 f+0x10 (/bin/a)\n\n").toStdString());
        QCOMPARE(foldedOf(recording), {name + (fields.contains("250000") ? ";f 250000" : ";f 1")});
        QCOMPARE(recording.threads()[{}].tid, 42);
    }

    void namesKeepTheirParentheses() {
        const Recording recording = loadBytes(
            "\xef\xbb\xbf"
            "a 1 1.0: cycles:\r\n"
            "\t              10 (anonymous namespace)::F::operator()(int (*)(char)) const+0x4 (/a b (deleted))\r\n"
            "\t              20 operator() (inlined)\r\n"
            "\t              20 main.(*T).run (/a b (deleted))\r\n"
            "\t              30 RegExp:(a|b) (/tmp/perf-1.map)\r\n"
            "\t              40 [unknown] (/lib/libc.so.6)\r\n");
        QCOMPARE(foldedOf(recording),
                 {"a;[libc.so.6];RegExp:(a|b);main.(*T).run;operator();(anonymous namespace)::F::operator() 1"});
        QCOMPARE(recording.moduleOf(functionNamed(recording, "operator()")).path, "/a b (deleted)");
        QCOMPARE(recording.locations().size(), 4U);
    }

    void parenthesesInATypeAreNoParameters() {
        for (const std::string name : {"<(A,B) as core::cmp::PartialEq>::eq", "Slot<int (Foo::*)() const>::call"}) {
            const Recording recording = loadBytes("a 1 1.0: cycles:\n\t              10 " + name + " (/a)\n");
            QVERIFY2(std::ranges::count(recording.functions(), name, &Function::name) == 1, name.c_str());
        }
    }

    void aModuleInBracketsIsTheKernelsUnlessItIsAProcesssMemory() {
        const Recording recording = loadBytes("a 1 1.0: cycles:\n\t           107de submit ([ext4])\n"
                                              "\t              10 made ([anon:v8])\n");
        QVERIFY(recording.moduleOf(functionNamed(recording, "submit")).isInKernel());
        QVERIFY(!recording.moduleOf(functionNamed(recording, "made")).isInKernel());
    }

    void offCpuTotalsAreTimes() {
        QCOMPARE(loadBytes("a 1 1.0:     250000 offcpu-time:\n").events()[{}].unit, Unit::Time);
    }

    void linesThatMakeNoSenseAreListed() {
        const Recording recording =
            loadBytes("# header\na 1 1.0: cycles:\n\t              10 f (/a)\n\tnonsense\n\n"
                      "Warning: chunks were lost!\na 1 2.0: cycles:\n\t              10 f (/a)\n");
        QCOMPARE(foldedOf(recording), {"a;f 2"});
        QCOMPARE(recording.measurements().unreadLines, (std::vector<std::uint64_t>{4, 6}));
    }

    void strayLinesMakeNoSamplesAndNoFrames() {
        const std::string stray =
            "Warning:\nError 5 at:\nstep 1.5: done\nbad thing\n12 out of order events recorded.\n";
        for (const std::string sample : {"a 1 1.000000: cycles:\n\t              10 f (/a)\n\n",
                                         "               a 1 1.000000: cycles:                10 f (/a)\n",
                                         "a cycles:\n\t              10 f (/a)\n\n"}) {
            const Recording recording = loadBytes(std::string(stray).append(sample).append(stray).append(sample));
            QCOMPARE(recording.events().size(), 1U);
            QCOMPARE(foldedOf(recording), {"a;f 2"});
            QCOMPARE(recording.anomalies().tally(Anomaly::UnreadLines), 10U);
        }
    }

    void pastedTextMayHaveLostItsTabs() {
        for (const std::string indent : {"", "    ", "                  "}) {
            const std::string sample = std::string("a 1 1.000000: cycles:\n").append(indent).append("401136 f (/a)\n");
            QCOMPARE(foldedOf(loadBytes(sample + indent + "401150 main\n")), {"a;main;f 1"});
        }
    }

    void inlinedJavaMethodsAreFramesButArrowsInCppAreNot() {
        const std::string text = "java 1 1.0: cycles:\n"
                                 "\t              10 Ptr<T>::operator->()::{lambda()#1}::run (/a)\n"
                                 "\t              20 La/B;::f->La/C;::g->La/D;::h+0x40 (/tmp/perf-1.map)\n";
        QCOMPARE(foldedOf(loadBytes(text)),
                 {"java;La/B:::f;La/C:::g;La/D:::h;Ptr<T>::operator->()::{lambda()#1}::run 1"});
        QVERIFY(!hasFrame(loadBytes(text, {.inlineFrames = false}), "La/C"));
    }

    void aThreadsNameThatLooksLikeACommentSurvivesExport() {
        const Recording recording = RecordingBuilder().thread(7, 7, "# 1 worker").sample("main;f", 3).build();
        const Profile profile(recording, {});
        const SampleList list(profile, {EventId{}}, Progress());
        for (const std::string& text :
             {written([&](QIODevice& out) { writeScript(list, {}, out); }),
              written([&](QIODevice& out) { writeFolded({recording, {}}, Measure::Period, out); })})
            QCOMPARE(foldedOf(loadBytes(text)).join('|').trimmed(), "# 1 worker;main;f 3");
    }

    void coreTypesGetTheirSum() {
        const Recording recording = loadBytes("a 1 1.0:          3 cpu_core/cycles/:\n\t              10 f (/a)\n\n"
                                              "a 1 2.0:          4 cpu_atom/cycles/:\n\t              10 f (/a)\n");
        QCOMPARE(foldedOf(recording, defaultEvent(recording)), {"a;f 7"});
    }

    void eventsStayApartWithoutIdsAndTimes() {
        const Recording recording =
            loadBytes("a cycles: \n\t              10 f\n\na faults: \n\t              10 f\n\n");
        QCOMPARE(recording.events().size(), 2U);
        QCOMPARE(foldedOf(recording, EventId{1}), {"a;f 1"});
    }

    void aCutFileSaysSo() {
        QCOMPARE(problemCodes(loadBytes("a 1 1.0: cycles:\n\t              10 (anon")),
                 (QStringList{"truncated", "no-stacks"}));
    }

    void whatIsWrittenReadsBack() {
        for (unsigned seed = 0; seed < 10; ++seed) {
            const Recording recording = randomRecording(seed);
            const std::string text = written([&](QIODevice& out) {
                writeScript(SampleList(Profile(recording, {}), {EventId{0}, EventId{1}}, Progress()),
                            {.showsPid = true, .showsNanoseconds = true}, out);
            });
            const Recording read = loadBytes(text);
            for (const EventId event : recording.events().ids()) {
                QCOMPARE(foldedOf(read, event), foldedOf(recording, event));
                QCOMPARE(read.events()[event].samples.time, recording.events()[event].samples.time);
                QCOMPARE(read.events()[event].samples.cpu, recording.events()[event].samples.cpu);
            }
        }
    }

    void perfsUsualFieldsGiveTheRecordingsCosts() {
        SKIP_UNLESS_RECORDING_IS_ALLOWED();
        const Workshop shop("build -fno-omit-frame-pointer; stacks=fp record --sample-cpu");
        const auto leavesOf = [&](const QString& input, const char* weight) {
            return shop.run(
                input + " | $cli export - --no-inline --format folded --weight " + weight +
                R"( | awk '{ all += $NF } /spin [0-9]+$/ { spin += $NF } END { if (spin) printf "%.0f of %.0f", spin, all }')");
        };
        const std::string byPeriod = leavesOf("cat perf.data", "period");
        const std::string bySamples = leavesOf("cat perf.data", "samples");
        QVERIFY(!byPeriod.empty());
        const QString script = "perf script -i perf.data --no-inline ";
        for (const char* options :
             {"", "--header --ns -F +pid", "-G", "-F +misc", "-F period,ip,sym", "-G -F comm,period,ip,sym",
              "-G -F +insn", "-F +insn,+insnlen", "--show-task-events --show-mmap-events", "-F +srcline",
              "-F comm,pid,tid,cpu,time,period,event,ip,sym,dso | gzip"}) {
            QCOMPARE(leavesOf(script + options, "period").c_str(), byPeriod.c_str());
            QVERIFY2(shop.run(script + options + " | $cli info - --format json").find("unread-lines") ==
                         std::string::npos,
                     options);
        }
        for (const char* options :
             {"-F comm,tid,ip,sym", "-F ip,sym", "-G -F ip,sym", "-F comm,ip,sym", "-G -F comm,event,ip,sym",
              "-G -F comm,tid,time,ip,sym,dso", "-F comm,tid,event,ip,sym,dso"})
            QCOMPARE(leavesOf(script + options, "samples"), bySamples);
    }
};

EMBER_TEST(ScriptReaderTest)

}  // namespace ember

#include "script_reader_test.moc"
