#include "core/runtimes/runtime.h"

#include "tests/support/test.h"

#include <QRegularExpression>

namespace ember {

class RuntimeTest : public QObject {
    Q_OBJECT

private slots:
    // A list's patterns are joined, so one that is malformed or matches anywhere would spoil all runtimes' names.
    void noPatternIsMalformedOrMatchesAPlainName() {
        for (const auto list : {&Runtime::namesWithFile, &Runtime::tiers, &Runtime::hashes, &Runtime::serialNumbers}) {
            for (const QString& text : patternsOfRuntimes(list)) {
                const QRegularExpression pattern(text);
                QVERIFY2(pattern.isValid() && !pattern.match("ns::parse2").hasMatch(), qPrintable(text));
                QVERIFY2(list != &Runtime::namesWithFile || pattern.captureCount() == 2, qPrintable(text));
            }
        }
    }

    void onlyAStarLetsAGlobMatchMore() {
        QVERIFY(isEntryPoint({"main"}) && !isEntryPoint({"main_loop"}) && !isEntryPoint({"domain"}));
        QVERIFY(isEntryPoint({"runtime.goexit.abi0"}) && !isEntryPoint({"my/runtime.goexit"}));
        QVERIFY(isEntryPoint({"Thread::new::thread_start"}) && !isEntryPoint({"Pool::thread_started"}));
        QVERIFY(anyRuntimeLists(&Runtime::packageSources, "/home/me/go/pkg/mod/x@v1/x.go"));
        QVERIFY(!anyRuntimeLists(&Runtime::packageSources, "/home/me/usr/local/go/x.go"));
    }

    void aProgramIsToldByItsWholeName() {
        QCOMPARE(runtimeOfProgram("java").language, SourceLanguage::Java);
        QCOMPARE(&runtimeOfProgram("javascript-lint"), runtimes().data());
        QCOMPARE(&runtimeOfProgram(""), runtimes().data());
    }
};

EMBER_TEST(RuntimeTest)

}  // namespace ember

#include "runtime_test.moc"
