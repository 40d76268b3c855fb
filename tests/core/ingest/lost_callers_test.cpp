#include "core/features/health/health.h"
#include "core/symbols/elf/elf_file.h"
#include "tests/support/perf_data_builder.h"
#include "tests/support/real_perf.h"
#include "tests/support/recording_builder.h"
#include "tests/support/test.h"
#include "tests/support/workshop.h"

#include <QRegularExpression>

namespace ember {
namespace {

// `work` takes the time. `compile` builds a.c, in which `F` keeps a function apart.
QString programOf(const QString& code, const QString& script = "compile; record") {
    return R"(compile() { ${cc:-gcc} -O2 -g -include $programs/spin.h -DF=APART -o prog a.c "$@"; }
cat >a.c <<'END'
volatile int choice; F void work(void) { SPIN(40); }
)" + code + "\nEND\n" +
           script;
}

QString belowMain(const Recording& recording, const QString& leaf = "work") {
    return hottestStack(recording, leaf).section(";main;", 1);
}

// A leaf that no compiler gives a frame, and a caller that does little else than call it through `CALLED`.
const QString framelessLeaf =
    R"(F unsigned leaf(unsigned x) { for (int n = 0; n < 500000; n++) x = x * 31 + (x >> 7); return x; }
F unsigned parse(unsigned x) { for (int i = 0; i < 100; i++) x = leaf(x); return x; }
unsigned (*volatile pointer)(unsigned) = parse;
int main(int count, char** words) { return CALLED(count) == 1; })";

}  // namespace

class LostCallersTest : public QObject {
    Q_OBJECT

private slots:
    void init() { SKIP_UNLESS_RECORDING_IS_ALLOWED(); }

    void aChainOfTailCallsIsRestored_data() {
        QTest::addColumn<QString>("script");
        QTest::newRow("GCC") << "compile; record";
        QTest::newRow("clang") << "cc=clang compile; record";
        QTest::newRow("no debug information") << "compile -g0; record";
        QTest::newRow("frame pointers") << "compile -fno-omit-frame-pointer; stacks=fp record";
    }

    void aChainOfTailCallsIsRestored() {
        QFETCH(const QString, script);
        SKIP_UNLESS_INSTALLED("clang");
        const Workshop workshop(programOf(R"(F void inner(void) { choice++; work(); }
            F void other(void) { choice--; }
            F void outer(void) { if (choice) other(); else inner(); }
            int main(void) { outer(); return 0; })",
                                          script));
        QCOMPARE(belowMain(workshop.load()), "outer;inner;work");
        QCOMPARE(belowMain(loadFile(workshop.path("perf.data"), {.lostCallers = false})), "work");
    }

    void aRestoredCallerHasTheLineOfItsCallOrNone() {
        const Workshop workshop(programOf(R"(F void single(void) { choice = 0;
                work(); }
            void (*volatile pointer)(void) = work;
            F void either(void) { if (choice) pointer(); else work(); }
            int main(void) { single(); either(); return 0; })"));
        const auto linesOf = [&](const QString& function) {
            return workshop.run("$cli report --by line --limit 0 --format csv | awk -F, '$4 == \"" + function +
                                "\" && $7 > 10000000 { print $3 }'");
        };
        QCOMPARE(linesOf("single"), "3\n");
        QCOMPARE(linesOf("either"), "\n");
        QVERIFY(workshop.run("$cli annotate either --no-source --context all").find("<work>") != std::string::npos);
    }

    void ofTwoWaysOnlyWhatTheyShareIsRestored() {
        const Workshop workshop(programOf(R"(F void left(void) { choice++; work(); }
            F void right(void) { choice--; work(); }
            F void outer(void) { if (choice) left(); else right(); }
            int main(void) { outer(); return 0; })"));
        QCOMPARE(belowMain(workshop.load()), "outer;work");
    }

    void aWayThroughAPointerIsNotMistakenForTheDirectOne() {
        const Workshop workshop(programOf(R"(F void never(void) { choice++; work(); }
            void (*volatile pointer)(void) = work;
            F void outer(void) { if (choice) never(); else pointer(); }
            int main(void) { outer(); return 0; })"));
        QCOMPARE(belowMain(workshop.load()), "outer;work");
    }

    void tailCallsAreFollowedThroughLibraries_data() {
        QTest::addColumn<QString>("options");
        QTest::newRow("stubs") << "";
        QTest::newRow("slots") << "-fno-plt";
    }

    void tailCallsAreFollowedThroughLibraries() {
        QFETCH(const QString, options);
        const Workshop workshop(
            programOf("F static void hidden(void) { choice++; work(); } void last(void) { choice++; hidden(); }",
                      "options=" + options + R"(
            compile -shared -fPIC -fno-semantic-interposition $options -o liblast.so
            echo 'void last(void); void middle(void) { last(); }' >a.c
            compile -shared -fPIC $options -o libmiddle.so -L. -llast -Wl,-rpath,$PWD
            echo 'void middle(void); F void first(void) { middle(); } int main(void) { first(); return 0; }' >a.c
            compile $options -L. -lmiddle -Wl,-rpath,$PWD; record)"));
        QCOMPARE(belowMain(workshop.load()), "first;middle;last;hidden;work");
    }

    void anOldVersionOfAnIndirectFunctionIsNoCaller() {
        const Workshop workshop(programOf(R"(#include <string.h>
            char from[1 << 20], to[1 << 20];
            int main(void) { while (clock() < 50000) memcpy(to, from, sizeof to); })",
                                          "compile -fno-builtin; record"));
        const QString stack = belowMain(workshop.load(), {});
        QVERIFY2(stack.contains("mem") && !stack.contains(';'), qPrintable(stack));
    }

    void anInterposedFunctionIsNoCaller() {
        const Workshop workshop(programOf("void api(void) { choice++; }", R"(compile -shared -fPIC -o libreal.so
            echo 'void work(void); void api(void) { work(); }' >a.c
            compile -shared -fPIC -o libshim.so
            echo 'void api(void); int main(void) { api(); return 0; }' >a.c
            compile -L. -lreal -Wl,-rpath,$PWD; record env LD_PRELOAD=$PWD/libshim.so)"));
        const Recording recording = workshop.load();
        QCOMPARE(recording.moduleOf(functionNamed(recording, "api")).name(), "libshim.so");
    }

    void aSwitchIsNoTailCall() {
        const Workshop workshop(programOf(R"(F void parse(void) { choice++; work(); }
            F void dispatch(void) {
                switch (choice) {
                case 0: parse(); return;
                case 1: choice += 3; return;
                case 2: choice *= 5; return;
                case 3: choice ^= 7; return;
                case 4: choice -= 9; return;
                case 5: choice |= 8; return;
                }
            }
            int main(void) { dispatch(); return 0; })",
                                          "compile -fPIE -pie; record"));
        QCOMPARE(belowMain(workshop.load()), "dispatch;parse;work");
    }

    // With cgo the runtime's stacks are the C library's, so no copy of one happens to hold a goroutine's too.
    void aStackOfGoSaysWhereItsRuntimeSwitchedToItsOwn() {
        SKIP_UNLESS_INSTALLED("go");
        const Workshop workshop(R"(cat >a.go <<END
            package main
            import _ "runtime/cgo"
            func deep(n int) int { if n == 0 { return 0 }; return deep(n - 1) + 1 }
            func main() {
                done := make(chan int)
                for i := 0; i < 100; i++ { go func() { done <- deep(20000) }(); <-done }
            }
END
            GOCACHE=$PWD/cache go build -o prog a.go; record)");
        const Recording recording = workshop.load();
        const QStringList growing = foldedOf(recording).filter(";runtime.newstack;");
        QVERIFY(!growing.empty());
        for (const QString& stack : growing)
            QVERIFY2(stack.section(';', 1).startsWith("[callers unknown];runtime.morestack"), qPrintable(stack));
        QCOMPARE(std::ranges::count(assessHealth(recording, EventId{}).problems, ProblemKind::GoUntracedSwitches,
                                    &Problem::kind),
                 1);
    }

    // Go's unwind rules go on above a goroutine's start, and do not mention its frame pointers.
    void aGoroutinesStackGetsNoFalseGap() {
        SKIP_UNLESS_INSTALLED("go");
        const Workshop workshop(R"(cat >a.go <<END
package main
//go:noinline
func leaf(x int) int { for i := 0; i < 100000000; i++ { x = x*31 + i }; return x }
var done = make(chan int)
var callback = func(x int) int { return leaf(x) + 1 }
func work() { done <- callback(1) }
func main() { go work(); <-done }
END
            GOCACHE=$PWD/cache go build -o prog a.go)");
        for (const char* script : {"record", "stacks=fp record"}) {
            workshop.run(script);
            QString stack = hottestStack(workshop.load(), "main.leaf");
            QCOMPARE(stack.replace(QRegularExpression("main[.a-z]*func1"), "callback"),
                     QString(script) == "record" ? "runtime.goexit;main.work;callback;main.leaf"
                                                 : "runtime.goexit;main.work;[caller unknown];main.leaf");
        }
    }

    void aColdPartIsNoCalleeOfItsFunction() {
        const Workshop workshop(programOf(R"(__attribute__((cold, noinline)) void rare(void) { work(); choice++; }
            F int outer(void) { if (!choice) { rare(); return choice * 3; } return 0; }
            int main(void) { return outer() == 7; })",
                                          "compile; nm prog | grep -q outer.cold; record"));
        QCOMPARE(belowMain(workshop.load()), "outer;rare;work");
    }

    void theCallerThatFramePointersSkipIsRestoredOrSaid() {
        const QString script =
            "compile -fno-omit-frame-pointer -momit-leaf-frame-pointer -DCALLED=%1; stacks=fp record";
        const Recording direct = Workshop(programOf(framelessLeaf, script.arg("parse"))).load();
        QCOMPARE(belowMain(direct, "leaf"), "parse;leaf");

        const Workshop workshop(programOf(framelessLeaf, script.arg("pointer")));
        const Recording indirect = workshop.load();
        QCOMPARE(belowMain(indirect, "leaf"), "[caller unknown];leaf");
        QCOMPARE(assessHealth(indirect, EventId{}).problems.at(0).kind, ProblemKind::SkippedCallers);
    }

    void aRestoredCallerThatDoesNotCallTheLeafIsFollowedByAGap() {
        const Workshop workshop(programOf(
            "F unsigned relay(unsigned x);\n" + framelessLeaf + "F unsigned relay(unsigned x) { return pointer(x); }",
            "compile -fno-omit-frame-pointer -momit-leaf-frame-pointer -DCALLED=relay; stacks=fp record"));
        QCOMPARE(belowMain(workshop.load(), "leaf"), "relay;[caller unknown];leaf");
    }

    // Rust calls like this.
    void aCallThroughASlotOfTheProgramItselfIsFollowed_data() {
        QTest::addColumn<QString>("options");
        QTest::newRow("with a relocation") << "-pie";
        QTest::newRow("without") << "-no-pie";
    }

    void aCallThroughASlotOfTheProgramItselfIsFollowed() {
        QFETCH(const QString, options);
        const Workshop workshop(programOf("void relay(void); int main(void) { relay(); return 0; }",
                                          "echo 'void work(void); void relay(void) { work(); }' >b.c; compile b.c "
                                          "-fPIC -fno-plt -Wa,-mrelax-relocations=no -Wl,--no-relax " +
                                              options + "; record"));
        QCOMPARE(belowMain(workshop.load()), "relay;work");
    }

    void theLinkRegisterHoldsTheCallerOfAnArm64Leaf_data() {
        QTest::addColumn<qulonglong>("signature");
        QTest::newRow("plain") << 0ULL;
        QTest::newRow("signed, with 39 bits of address") << 0x002a'5a80'0000'0000ULL;
    }

    void theLinkRegisterHoldsTheCallerOfAnArm64Leaf() {
        QFETCH(const qulonglong, signature);
        SKIP_UNLESS_INSTALLED("clang", "ld.lld");
        const Workshop workshop(R"(cat >a.s <<'END'
            .macro function name; .type \name, %function; .org \name\()At; \name: .cfi_startproc; .endm
            .macro end name; .cfi_endproc; .size \name, . - \name; .endm
            .macro frame; stp x29, x30, [sp, -16]!; .cfi_offset x29, -16; .cfi_offset x30, -8; mov x29, sp; .endm
            leafAt = 0; callerAt = 0x20; _startAt = 0x40
            function leaf; nop; ret; end leaf
            function caller; frame; blr x1; nop; end caller
            .global _start
            function _start; frame; blr x2; nop; end _start
END
            clang --target=aarch64-linux-gnu -nostdlib -static -fuse-ld=lld a.s -o prog \
                -Wl,-z,separate-loadable-segments,--image-base=0x400000)");
        const std::uint64_t leaf = ElfFile::open(workshop.path("prog"))->section(".text")->address;
        const std::uint64_t inCaller = leaf + 0x2c;
        const std::uint64_t inStart = leaf + 0x4c;
        PerfDataBuilder builder;
        builder.event(
            {.fields = TestEvent::usualFields | bitsOf(SampleField::UserRegisters), .userRegisters = 1U << 30U});
        builder.machine("board", "6.1", "aarch64").map({"/prog", 0x400000, 0x100000});
        const std::uint64_t inUser = raw(CallChainContext::User);
        builder.sample({.ip = leaf, .chain = {inUser, leaf, inStart}, .registers = {inCaller | signature}});
        builder.sample({.ip = inCaller, .period = 2, .chain = {inUser, inCaller, inStart}, .registers = {inCaller}});
        builder.sample(
            {.ip = leaf, .period = 4, .chain = {inUser, leaf, inStart}, .registers = {inCaller | signature}});
        builder.sample({.ip = leaf, .period = 8, .chain = {inUser, leaf, inStart}, .registers = {inStart | signature}});
        QCOMPARE(foldedOf(loadBytes(builder.file(), {.symbols = {.sysroot = workshop.path()}})),
                 (QStringList{":100;_start;_start;leaf 8", ":100;_start;caller 2", ":100;_start;caller;leaf 5"}));
    }
};

EMBER_TEST(LostCallersTest)

}  // namespace ember

#include "lost_callers_test.moc"
