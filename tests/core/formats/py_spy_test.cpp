#include "tests/support/json_text.h"
#include "tests/support/perf_data_builder.h"
#include "tests/support/recording_builder.h"
#include "tests/support/source_lines.h"
#include "tests/support/test.h"

namespace ember {

class PySpyTest : public QObject {
    Q_OBJECT

    static const Function& named(const Recording& recording, const char* name) {
        return recording.functions()[functionNamed(recording, name)];
    }

private slots:
    void aFunctionsLinesAreOneRow() {
        const Recording recording = loadBytes("<module> (manage:9);run (my app (2)/a.py:5) 7\n"
                                              "<module> (manage:9);run (my app (2)/a.py:6) 2\n"
                                              "<module> (manage:10);_load (<frozen importlib._bootstrap>:1) 1\n"
                                              " 1\n");
        QCOMPARE(foldedOf(recording), (QStringList{"<module>;_load 1", "<module>;run 9", "[no Python frames] 1"}));
        QCOMPARE(hotLinesOf(recording), (QStringList{"run my app (2)/a.py:5 7", "run my app (2)/a.py:6 2",
                                                     "_load <frozen importlib._bootstrap>:1 1"}));
        QCOMPARE(named(recording, "run").file, "my app (2)/a.py");
        QCOMPARE(named(recording, "<module>").language, SourceLanguage::Python);
    }

    void withoutLinesAScriptIsStillPython() {
        const Recording recording = loadBytes("<module> (manage);run (a.py);deflate (libz.so.1) 7\n");
        QCOMPARE(named(recording, "<module>").language, SourceLanguage::Python);
        QCOMPARE(named(recording, "deflate").language, SourceLanguage::Native);
    }

    void nativeFramesHaveTheirBinaryOrSource() {
        const Recording recording = loadBytes("main (uwsgi);run (a.py:5);0x7f01 (libz.so.1) 1\n"
                                              "main (uwsgi);run (a.py:5);0x7f02 (libz.so.1) 2\n"
                                              "main (uwsgi);run (a.py:5);np::dot(int) (dot.cpp:8) 4\n");
        QCOMPARE(foldedOf(recording), (QStringList{"main;run;[libz.so.1] 3", "main;run;np::dot 4"}));
        QCOMPARE(recording.moduleOf(functionNamed(recording, "main")).path, "uwsgi");
        QCOMPARE(named(recording, "np::dot").language, SourceLanguage::Native);
        QCOMPARE(hotLinesOf(recording), {"np::dot dot.cpp:8 4"});
    }

    void processesAndThreadsAreNoFrames() {
        const Recording recording = loadBytes(
            "process 5:\"python a.py\";thread (5);f (a.py:1) 1\n"
            "process 5:\"python a.py\";thread (5): MainThread;f (a.py:1) 2\n"
            "process 5:\"python a.py\";process 6:\"python -c import b; g (1); h()\";thread (7): pool;f (a.py:1) 4\n");
        QCOMPARE(foldedOf(recording), (QStringList{"MainThread;f 3", "pool;f 4"}));
        const Thread& child = recording.threads()[ThreadId{1}];
        QVERIFY(child.pid == 6 && child.tid == 7 && child.commandLine.back() == "h()");
        QCOMPARE(foldedOf(loadBytes("process 5:\"/bin/python a.py\";f (a.py:1) 1\n")), {"python;f 1"});
    }

    void aThreadWithoutFramesKeepsItsSamples() {
        const Recording recording = loadBytes("thread (5): MainThread 2\nthread (5): MainThread;f (a.py:1) 1\n");
        QCOMPARE(foldedOf(recording), (QStringList{"MainThread;[no Python frames] 2", "MainThread;f 1"}));
    }

    void otherFoldedStacksKeepTheirFrames() {
        for (const char* text :
             {"main;f (a.py:3) 4", "f (a.py:3);malloc 4", "f (a.rb:3);g (a.rb:4) 4", "f (a.py:3);thread (5) 4"})
            QCOMPARE(foldedOf(loadBytes(text + std::string("\n"))), {text});
    }

    void itsSpeedscopeFormHasTheSame() {
        const Recording recording = loadBytes(withDoubleQuotes(
            "{'profiles': [{'type': 'sampled', 'name': 'Process 5 Thread 7 \\'pool\\'', 'unit': 'seconds',"
            "'samples': [[0, 1], [0, 2], [0, 2]], 'weights': [0.01, 0.01, 0.01]}], 'shared': {'frames': ["
            "{'name': 'process 5', 'file': '', 'line': 0}, {'name': 'f', 'file': '/a.py', 'line': 3},"
            "{'name': 'f', 'file': '/a.py', 'line': 4}]}, 'exporter': 'py-spy@0.4.2'}"));
        QCOMPARE(foldedOf(recording), {"pool;f 30000000"});
        QCOMPARE(hotLinesOf(recording), (QStringList{"f /a.py:4 20000000", "f /a.py:3 10000000"}));
        QCOMPARE(recording.threads()[{}].tid, 7);
    }
};

EMBER_TEST(PySpyTest)

}  // namespace ember

#include "py_spy_test.moc"
