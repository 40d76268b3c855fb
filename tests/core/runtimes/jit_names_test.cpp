#include "core/runtimes/jit_names.h"

#include "tests/support/test.h"

namespace ember {

class JitNamesTest : public QObject {
    Q_OBJECT

private slots:
    void aNameGivesWhatItsAuthorWrote_data() {
        QTest::addColumn<QString>("expected");
        for (const auto& [name, expected] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"JS:*parse /srv/app.js:10:5", "parse|/srv/app.js|10"},
                 {"JS:o+'parse /srv/app.js:10:5", "parse|/srv/app.js|10"},
                 {"LazyCompile:~get size /srv/my app/a.js:7", "get size|/srv/my app/a.js|7"},
                 {"JS:^ file:///srv/my%20app/a.mjs:1:41", "(anonymous)|/srv/my app/a.mjs|1"},
                 {"JS:~emit node:events:466:44", "emit|node:events|466"},
                 {"JS:~evaluated :1:12", "evaluated||1"},
                 {"JS:~get size events.js:7", "get size|events.js|7"},
                 {"JS:*two words a.js:7", "JS:*two words a.js:7||0"},
                 {"JS:fib-3-turbofan", "fib||0"},
                 {"JS::Call", "JS::Call||0"},
                 {"py::Parser.parse:/srv/app.py", "Parser.parse|/srv/app.py|0"},
                 {"py::detail::cast", "py::detail::cast||0"},
                 {"int32 [Work] Shop.Work::spin(int32)[OptimizedTier1OSR]", "Shop.Work.spin(int32)||0"},
                 {"instance !0 [L] N.Map`2+Entry[System.__Canon,N.List`1[System.Int32]]::Get(class [R]N.Key)[PreJIT]",
                  "N.Map.Entry.Get(N.Key)||0"},
                 {"instance void [W] Work+<Load>d__6::MoveNext()[QuickJitted]", "Work.Load(resumed)||0"},
                 {"instance bool [W] Work+<>c::<Load>b__6_0(int32)[Optimized]", "Work.Load.{lambda#6_0}(int32)||0"},
                 {"Ptr::operator->", "Ptr::operator->||0"},
                 {"$lists:sort/1", "$lists:sort/1||0"}})
            QTest::newRow(name) << expected;
    }

    void aNameGivesWhatItsAuthorWrote() {
        const std::vector<Function> chain = functionsOfJitName(QTest::currentDataTag());
        QCOMPARE(chain.size(), 1U);
        QTEST(QString::fromStdString(chain[0].fullName() + '|' + chain[0].file + '|' + std::to_string(chain[0].line)),
              "expected");
    }

    void tiersAreOneFunctionButNamesakesAreNot() {
        const auto identityOf = [](const char* name) { return jitIdentityOf(functionsOfJitName(name).front()); };
        QCOMPARE(identityOf("JS:~f /a.js:1:2"), identityOf("JS:*f /a.js:1:2"));
        for (const char* other : {"JS:*f /b.js:1:2", "JS:*f /a.js:2:2", "JS:*f /a.js:1:30"})
            QVERIFY(identityOf("JS:*f /a.js:1:2") != identityOf(other));
        QVERIFY(identityOf("void [A] P::Main()") != identityOf("void [B] P::Main()"));
    }
};

EMBER_TEST(JitNamesTest)

}  // namespace ember

#include "jit_names_test.moc"
