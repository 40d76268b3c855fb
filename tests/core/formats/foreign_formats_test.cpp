#include "core/formats/perf_stat/stat_reader.h"
#include "tests/support/perf_data_builder.h"
#include "tests/support/real_perf.h"
#include "tests/support/test.h"
#include "tests/support/workshop.h"

namespace ember {

class ForeignFormatsTest : public QObject {
    Q_OBJECT

    static QString refusalOf(const Path& path) {
        return errorFrom([&] { loadFile(path); });
    }
    // The last line of a refusal, as a script.
    static QString adviceFor(const Path& path) {
        return refusalOf(path)
            .section('\n', -1)
            .replace("FILE", toQString(path))
            .replace("PROGRAM", "prog")
            .replace("emberscope-cli", "$cli");
    }

private slots:
    void otherToolsFilesAreRefusedByName_data() {
        using namespace std::string_literals;
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* cause, const std::string& content) {
            static int number = 0;
            QTest::addRow("%s %d", cause, ++number) << QByteArray::fromStdString(content) << cause;
        };
        row("DTrace", "\n\n              app`heavy+0x14\n              app`main+0x20\n              750\n");
        row("DTrace", "CPU     ID                    FUNCTION:NAME\r\n  0  64091        :tick-60s \r\n");
        row("bpftrace", "Attaching 1 probe...\n\n@[\n    heavy+20\n    main+9\n]: 75\n");
        row("bpftrace", "@cpu[app, \n    heavy+20\n]: 75\n");
        row("BCC", "    heavy\n    main\n    -                app (41)\n        75\n");
        row("callgrind", "# callgrind format\nevents: Ir\nfn=main\n3 20\n");
        row("cachegrind", "cmd: ./app\nevents: Ir Dr\nfl=a.c\nfn=main\n3 20 1\n");
        row("Massif", "desc: (none)\ncmd: ./app\ntime_unit: i\n#-----------\nsnapshot=0\n");
        row("heaptrack_interpret", "v 10400 3\nx 5 ./app\nX ./app\n");
        row("heaptrack text report", "\nMOST CALLS TO ALLOCATION FUNCTIONS\n1 calls to allocation functions\n");
        row("gprof", "gmon\1\0\0\0\0\0\0\0"s);
        row("legacy pprof", "\0\0\0\0\0\0\0\0\3\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x10\x27"s);
        row("legacy pprof", "\0\0\0\0\0\0\0\3\0\0\0\0\0\0\x27\x10"s);
        row("legacy pprof", "--- contention:\ncycles/second=25\n36 1 @ 0x405cd8\n");
        row("jeprof", "heap_v2/524288\n  t*: 1: 16 [0: 0]\n");
        row("JFR", "FLR\0\0\2\0\1"s);
        row("jstack", "Full thread dump OpenJDK 64-Bit Server VM:\n\n\"main\" #1 prio=5\n\tat A.main(A.java:1)\n");
        row("gdb", "#0  0x0000555555555139 in heavy () at a.c:3\n");
        row("ftrace", "  bash-41      [001] d..2.  12.500000: sched_switch: prev_comm=bash\n");
        row("Go execution trace", "go 1.19 trace\0\0\0A"s);
        row("V8 log", "v8-version,11,3,244\n");
        row("Chrome JSON trace", R"({"traceEvents":[{"name":"ProfileChunk","args":{"nodes":[{"callFrame":{}}]}}]})");
        row("Chrome JSON trace", R"([{"name":"f","ph":"B","ts":1}])");
        row("heap profile", R"({"head":{"callFrame":{},"selfSize":0}})");
        row("JSLB", "\xdc\xdfJSLB\x01\0\0"s);
        row("symbols of a samply profile", R"({"string_table":["UNKNOWN"],"data":[]})");
        row("Gecko", R"({"meta":{"stackwalk":1},"threads":[]})");
        row("cProfile", "   ncalls  tottime  percall  cumtime  percall filename:lineno(function)\n");
        row("SVG", "\xef\xbb\xbf<?xml version=\"1.0\"?>\n<!DOCTYPE svg>\n<svg>\na;b 1\nc;d 2\ne;f 3\n</svg>\n");
        row("HTML", "<!DOCTYPE html>\n<script>a=1;b= 2\n");
        row("UTF-16", "\xff\xfe"s + "a\0;\0b\0 \0001\0"s);
        row("Prometheus", "# TYPE threads gauge\nthreads 8\n");
        row("JSON", "{\n  \"name\": \"a;b\",\n  \"size\": 12\n}\n");
        row("CSV", "name,calls,self\nmain,1,12.50\nparse,3,30.25\n");
        row("CR line endings", "a 1 1.000000: cycles:\r\t              10 f (/a)\r");
    }
    void otherToolsFilesAreRefusedByName() {
        const QFETCH(QByteArray, content);
        const QFETCH(QString, cause);
        const QString refusal = errorFrom([&] { loadBytes(content.toStdString()); });
        QVERIFY2(refusal.contains(cause), qPrintable(refusal));
    }

    void textWithNumbersIsNoProfile() {
        for (const char* text :
             {"Started worker 1\nListening on port 8080\n", "I came; I saw page 3\n", "Usage:\n  tool FILE\nOptions:\n",
              "threads: 4\nretries: 3\n", "1 2\n3 4\n", "2024-01-02 10:00:00 a;b took 5\n", "\x1b[1;32mpassed 12\n",
              "0.123: [GC 512K->12K]\n0.456: [GC 700K->20K]\n", "name;street;age\nAl;High St;5\nBo;Low;Road 12\n",
              "int main() {\n\tint a = 1;\n\tadd some numbers here\n}\n",
              "calls                 12      read\ncalls                 30      write\n"})
            QVERIFY2(errorFrom([&] { loadBytes(text); }).contains("unrecognised format"), text);
    }

    void unusualFoldedStacksAreNotTakenForOtherFiles() {
        for (const char* text :
             {"app`main;libc.so.1`read 3", "<main> (a.rb:7);f (a.rb:3) 4", "operator new(unsigned long) 5",
              "ns::f<a, b>(int, char) const 2", "VM Periodic Task Thread;run 1", "worker1;cycles 5", "0x4011a0 7"})
            QCOMPARE(foldedOf(loadBytes(text + std::string("\n"))), {text});
    }

    void perfsOtherOutputsAreRefusedWithAWayThatWorks() {
        SKIP_UNLESS_RECORDING_IS_ALLOWED();
        const Workshop shop("build -fno-omit-frame-pointer; stacks=fp record; perf script -i perf.data > script.txt");
        for (const char* form : {"", "-x,", "-x';'", "-x' '", "-j", "-I 20", "-I 20 -x,", "-r 2"}) {
            shop.run(QString("perf stat -e task-clock,page-faults -o counts %1 sleep 0.05").arg(form));
            QVERIFY2(adviceFor(shop.path("counts")).contains("stat --input"), form);
            QVERIFY2(looksLikeCounts(shop.path("counts")), form);
        }
        QVERIFY(!looksLikeCounts(shop.path("script.txt")));
        for (const char* record : {"-o stat.data true", "-o - true | cat > stat.data"}) {
            shop.run(QString("rm -f stat.data; perf stat record -e page-faults ") + record);
            QVERIFY(errorFrom([&] { openCounts(shop.path("stat.data"), Progress()); }).contains("perf stat report"));
            QVERIFY(refusalOf(shop.path("stat.data")).contains("perf stat report"));
        }
        shop.run("perf stat record -e page-faults -o stat.data true");
        QVERIFY(shop.run(adviceFor(shop.path("stat.data"))).find("page-faults") != std::string::npos);
        for (const char* command : {"report --stdio", "report --stdio -q -g folded", "report -D", "annotate --stdio"}) {
            shop.run(QString("perf %1 -i perf.data > report.txt").arg(command));
            QVERIFY2(refusalOf(shop.path("report.txt")).contains("output of perf report"), command);
        }
        QVERIFY(refusalOf(shop.path("prog")).contains("ELF"));
    }

    void gosLegacyHeapProfileIsConvertedAsAdvised() {
        SKIP_UNLESS_INSTALLED("go");
        const Workshop shop("go build -o prog $programs/profiled.go; ./prog");
        shop.run(adviceFor(shop.path("heap.txt")));
        QVERIFY(hasFrame(loadFile(shop.path("out.pb.gz")), "main.main"));
    }
};

EMBER_TEST(ForeignFormatsTest)

}  // namespace ember

#include "foreign_formats_test.moc"
