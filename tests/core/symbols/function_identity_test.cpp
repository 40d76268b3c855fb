#include "core/model/namesakes.h"
#include "core/query/filter/function_name.h"
#include "core/table/short_names.h"

#include "tests/support/perf_data_builder.h"
#include "tests/support/real_perf.h"

#include "tests/support/test.h"
#include "tests/support/workshop.h"

namespace ember {
namespace {

// Compiles each of its files, which can use SPIN and APART.
constexpr auto spinning = R"(link() { ${cc:-gcc} -O2 -include $programs/spin.h -o prog "$@"; }
)";

// Two files, each with a static `work` on its first line. The second works longer.
constexpr auto twoWorks = R"(mkdir -p light heavy
echo 'static KIND void work(void) { SPIN(20); } void heavy(void); int main(void) { work(); heavy(); }' >light/job.c
echo 'static KIND void work(void) { SPIN(80); } void heavy(void) { work(); }' >heavy/$second
)";

// The labels of the functions of this name, by ascending self cost.
QStringList labelsByCost(const Recording& recording, std::string_view name) {
    std::map<FunctionId, Weight> self;
    const SampleTable& samples = recording.events()[EventId{}].samples;
    for (std::size_t row = 0; row < samples.size(); ++row)
        self[recording.chains()[recording.stacks()[samples.stack[row]].key].back()] += samples.weight[row];
    std::multimap<Weight, QString> sorted;
    for (const FunctionId id : functionsNamed(recording, {std::string(name)}))
        sorted.emplace(self[id], nameWithin(recording.functions()[id], 0));
    const auto labels = sorted | std::views::values;
    return {labels.begin(), labels.end()};
}

}  // namespace

class FunctionIdentityTest : public QObject {
    Q_OBJECT

private slots:
    void init() { SKIP_UNLESS_RECORDING_IS_ALLOWED(); }

    void staticNamesakesAreTwoFunctions_data() {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QStringList>("labels");
        const QStringList byName{"work [job.c]", "work [big.c]"};
        const QStringList byFolder{"work [light/job.c]", "work [heavy/job.c]"};
        QTest::newRow("symbols and DWARF") << "second=big.c options='-g -DKIND=APART'" << byName;
        QTest::newRow("only symbols") << "second=big.c options=-DKIND=APART" << byName;
        QTest::newRow("inlined") << "second=big.c options='-g -DKIND=inline'" << byName;
        QTest::newRow("link-time optimisation") << "second=big.c options='-g -flto -DKIND=APART'" << byName;
        QTest::newRow("DWARF 4") << "second=job.c options='-gdwarf-4 -DKIND=APART'" << byFolder;
        QTest::newRow("files of one name") << "second=job.c options='-g -DKIND=APART'" << byFolder;
        QTest::newRow("nothing tells them apart")
            << "second=job.c options=-DKIND=APART" << QStringList{"work [#1]", "work [#2]"};
    }

    void staticNamesakesAreTwoFunctions() {
        QFETCH(const QString, script);
        const Workshop workshop(script + '\n' + spinning + twoWorks + "link $options light/*.c heavy/*.c; record");
        QTEST(labelsByCost(workshop.load(), "work"), "labels");
    }

    void aCFunctionIsApartFromItsNamesakeInCpp() {
        const Workshop workshop(QString(spinning) + R"(
echo 'static APART void work(int) { SPIN(20); } extern "C" void heavy(); int main(int n, char**) { work(n); heavy(); }' >a.cpp
echo 'static APART void work(void) { SPIN(80); } void heavy(void) { work(); }' >b.c
link -O0 a.cpp b.c; record)");
        QCOMPARE(functionsNamed(workshop.load(), {"work"}).size(), 2U);
    }

    void aMathFunctionKeepsItsUsualName() {
        const Workshop workshop(QString(spinning) + R"(
echo 'double pow(double, double); volatile double x = 1.1; int main(void) { for (int i = 0; i < 2e7; i++) x = pow(1.1, x); }' >a.c
link -static a.c -lm; record)");
        QCOMPARE(functionsNamed(workshop.load(), {"pow"}).size(), 1U);
    }

    void aNamesakeIsFoundAgainByItsName() {
        const Workshop workshop(QString("second=big.c\n") + spinning + twoWorks +
                                "link -g -DKIND=APART light/*.c heavy/*.c; record");
        const Recording recording = workshop.load();
        const std::vector<FunctionId> both = functionsNamed(recording, {"work"});
        QCOMPARE(both.size(), 2U);
        for (const FunctionId function : both)
            QCOMPARE(findFunction(recording, nameOf(recording, function)), function);
        QVERIFY(workshop.run("$cli annotate 'work [big.c]'").find("SPIN(80)") != std::string::npos);
        QVERIFY(workshop.run("$cli report --by file --format csv | sed -n 2p").starts_with("big.c,"));
        QCOMPARE(
            workshop.run("$cli export -o saved.ember; $cli report saved.ember --format csv | cut -d, -f2 | sed -n 2p"),
            "work [big.c]\n");
    }

    void theCopiesOfAStaticFunctionFromAHeaderAreOne() {
        const Workshop workshop(QString(spinning) + R"(
            echo 'static APART void work(void) { SPIN(20); }' >work.h
            echo 'void other(void); int main(void) { work(); other(); }' >a.c
            echo 'void other(void) { work(); }' >b.c
            link -g -include work.h a.c b.c; record)");
        QCOMPARE(labelsByCost(workshop.load(), "work"), QStringList{"work"});
    }

    void theClonesOfAFunctionWithoutDebugInfoAreOne() {
        const Workshop workshop(QString(spinning) + R"(cat >a.c <<END
            APART void work(void) { SPIN(20); }
            APART static void clone(void) __asm__("work.constprop.0");
            APART static void clone(void) { SPIN(21); }
            int main(void) { work(); clone(); }
END
            link a.c; record)");
        QCOMPARE(labelsByCost(workshop.load(), "work"), QStringList{"work"});
    }

    void rustClosuresDifferOnlyInTheirHash() {
        const Workshop workshop(QString(spinning) + R"(cat >a.c <<'END'
            void light(void) __asm__("_ZN3app4main28_$u7b$$u7b$closure$u7d$$u7d$17h0123456789abcdefE");
            void heavy(void) __asm__("_ZN3app4main28_$u7b$$u7b$closure$u7d$$u7d$17hfedcba9876543210E");
            APART void light(void) { SPIN(20); }
            APART void heavy(void) { SPIN(80); }
            int main(void) { light(); heavy(); }
END
            link -g a.c; record)");
        QCOMPARE(labelsByCost(workshop.load(), "app::main::{{closure}}"),
                 (QStringList{"app::main::{{closure}} [a.c:3]", "app::main::{{closure}} [a.c:4]"}));
        workshop.run("strip -g prog");
        QCOMPARE(labelsByCost(workshop.load(), "app::main::{{closure}}"),
                 (QStringList{"app::main::{{closure}} [h01234567]", "app::main::{{closure}} [hfedcba98]"}));
    }

    void foldedCodeShowsAllItsNames() {
        SKIP_UNLESS_INSTALLED("ld.lld");
        const Workshop workshop(QString(spinning) + R"(cat >a.c <<END
            APART void unused(void) { SPIN(50); }
            APART void hot(void) { SPIN(50); }
            int main(int count, char** words) { if (count > 5) unused(); hot(); }
END
            link -g -fno-ipa-icf -ffunction-sections -fuse-ld=lld -Wl,--icf=all a.c; record)");
        const Recording recording = workshop.load();
        QCOMPARE(labelsByCost(recording, "hot"), QStringList{"unused = hot"});
        QCOMPARE(problemCodes(recording), QStringList{"identical-code"});
        QVERIFY(
            workshop.run("$cli export -o saved.ember; $cli report saved.ember --focus '^hot$'").find("unused = hot") !=
            std::string::npos);
    }

    void theLinesOfDiscardedCodeAreNotThoseOfLiveCode_data() {
        QTest::addColumn<QString>("options");
        QTest::newRow("DWARF 5") << "-gdwarf-5";
        QTest::newRow("DWARF 3") << "-gdwarf-3";
        QTest::newRow("64-bit DWARF") << "-g -gdwarf64 -gno-as-loc-support";
    }

    void theLinesOfDiscardedCodeAreNotThoseOfLiveCode() {
        QFETCH(const QString, options);
        const Workshop workshop(QString(spinning) + R"(
            { echo 'volatile long x; void unused(void) {'; seq -f 'x = x * %g;' 2 901; echo '}'
              echo 'APART void hot(void) { SPIN(50); } int main(void) { hot(); }'; } >a.c
            link -ffunction-sections -Wl,--gc-sections a.c )" +
                                options + "; record");
        QCOMPARE(workshop.run("$cli report --by line --format csv | grep ^a.c: | cut -d, -f1 | sort -u"), "a.c:903\n");
    }

    void theStubsOfAStaticProgramHaveTheirOwnNames() {
        const Workshop workshop(QString(spinning) + R"(cat >a.c <<END
            #include <string.h>
            int main(int count, char** words) {
                SPIN(20);
                return strlen(*words) + strcmp(*words, "x") + !memchr(*words, 'p', 4) + !strrchr(*words, '/') == 0;
            }
END
            link -static -fno-builtin a.c; record)");
        QCOMPARE(workshop.run("$cli annotate main --no-source --context all | grep -o '<.*@plt>' | xargs"),
                 "<strlen@plt> <strcmp@plt> <memchr@plt> <strrchr@plt>\n");
    }

    void aFrameAtAFunctionsFirstByteHasThatFunctionsName() {
        const Workshop workshop(QString(spinning) + R"(cat >a.c <<END
            #include <signal.h>
            #include <ucontext.h>
            static ucontext_t outside, inside;
            static char stack[65536];
            APART void handler(int number) { SPIN(40); }
            APART void fiber(void) { SPIN(40); }
            int main(void) {
                signal(SIGUSR1, handler);
                raise(SIGUSR1);
                getcontext(&inside);
                inside.uc_stack = (stack_t){.ss_sp = stack, .ss_size = sizeof stack};
                inside.uc_link = &outside;
                makecontext(&inside, fiber, 0);
                swapcontext(&outside, &inside);
            }
END
            link -g a.c; stacks=dwarf,32768 record)");
        const Recording recording = workshop.load();
        QCOMPARE(hottestStack(recording, "fiber"), "__start_context;fiber");
        QVERIFY(hottestStack(recording, "handler").endsWith(";__restore_rt;handler"));
        QCOMPARE(problemCodes(recording), QStringList());
    }

    void aQualifierIsTheFirstThingThatDiffers() {
        Table<FunctionId, Function> functions;
        for (const auto& [file, line] : {std::pair{"/a.c", 1U}, {"/b.c", 1U}, {"/b.c", 7U}, {"", 0U}})
            functions.add({.name = "f", .file = file, .line = line});
        functions.add({.name = "f", .module = ModuleId{1}, .file = "/a.c"});
        functions.add({.name = "f", .signature = "f(int)", .file = "/a.c"});
        qualifyNamesakes(functions);
        QStringList names;
        for (const Function& function : functions)
            names << QString::fromStdString(function.uniqueName());
        QCOMPARE(names, (QStringList{"f [a.c]", "f [b.c:1]", "f [b.c:7]", "f [#1]", "f", "f(int)"}));
    }
};

EMBER_TEST(FunctionIdentityTest)

}  // namespace ember

#include "function_identity_test.moc"
