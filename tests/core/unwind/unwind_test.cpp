#include "core/symbols/elf/elf_file.h"
#include "core/unwind/expression.h"
#include "core/unwind/stack_walker.h"
#include "tests/support/perf_data_builder.h"
#include "tests/support/test.h"
#include "tests/support/workshop.h"

#include <dwarf.h>

namespace ember {
namespace {

using Kind = ValueRule::Kind;

struct Board {
    QString target;
    QString emulator;
    std::string machine;
    std::size_t wordSize;
    unsigned registerCount;
    unsigned programCounter;
};

const Board arm64{"aarch64-linux-gnu", "qemu-aarch64", "aarch64", 8, 33, 32};
const Board arm32{"thumbv7a-linux-gnueabi", "qemu-arm", "armv7l", 4, 16, 15};
const Board ia32{"i386-linux-gnu", "qemu-i386", "x86_64", 4, 12, 8};

constexpr std::uint64_t imageBase = 0x400000;

QString compileFor(const Board& board) {
    return "mkdir -p root/opt; clang --target=" + board.target +
           " -O2 -g -nostdlib -fuse-ld=lld -fno-optimize-sibling-calls -fno-stack-protector " +
           "-Wl,-z,separate-loadable-segments,--image-base=0x400000 -o root/opt/prog ";
}

// Runs tests/programs/board.c under an emulator, and makes a recording of what it writes out.
Recording recordingFrom(const Board& board, const QString& options, bool hasSysroot = true) {
    const Workshop workshop(compileFor(board) + "-static -fno-pic $programs/board.c " + options);
    const std::string output = workshop.run(board.emulator + " root/opt/prog");
    ByteReader state(asBytes(output), std::endian::little);
    TestSample sample{.abi = board.wordSize == 8 ? RegisterAbi::Bits64 : RegisterAbi::Bits32};
    while (sample.registers.size() < board.registerCount)
        sample.registers.push_back(board.wordSize == 8 ? state.u64("register") : state.u32("register"));
    sample.stack = asText(state.rest());
    sample.ip = sample.registers[board.programCounter];

    PerfDataBuilder builder;
    builder.event({.fields = TestEvent::usualFields | bitsOf(SampleField::UserRegisters, SampleField::UserStack),
                   .userRegisters = (1ULL << board.registerCount) - 1});
    builder.machine("board", "5.10", board.machine).map({"/opt/prog", imageBase, 0x100000});
    if (options.contains("RESTORER=0"))  // the emulator's stand-in for the vdso
        builder.map({"[vdso]", (sample.registers[0] & 0xffffffffffff) - 0x100});
    return loadBytes(builder.sample(sample).file(), {.symbols = {.sysroot = hasSysroot ? workshop.path("root") : ""}});
}

// x86-64, with the stack pointer at 0x7000 and the frame pointer at 0x7008.
class Thread64 {
public:
    explicit Thread64(const std::vector<std::uint64_t>& stack, std::uint64_t ip = 0x1000)
        : m_registers(WireWriter().words({0x7008, 0x7000, ip}).bytes), m_stack(WireWriter().words(stack).bytes) {}

    UnwindState state() const {
        return {*Architecture::of("x86_64", 0, false), 0b111'000000,
                ByteReader(asBytes(m_registers), std::endian::little), asBytes(m_stack)};
    }

private:
    std::string m_registers;
    std::string m_stack;
};

FrameRule ruleWithCfa(std::uint8_t source, std::int32_t offset) {
    return {{.kind = Kind::RegisterPlus, .source = source, .offset = offset},
            {.kind = Kind::SavedAtCfaPlus, .target = 16, .offset = -8}};
}

}  // namespace

class UnwindTest : public QObject {
    Q_OBJECT

private slots:
    void aBoardsRecordingIsUnwoundAndNamedOnThisMachine() {
        SKIP_UNLESS_INSTALLED("clang", "ld.lld", arm64.emulator);
        const QString expected = "_start;run;outer;inlined;leaf";
        QCOMPARE(hottestStack(recordingFrom(arm64, "-fomit-frame-pointer")), expected);
        QCOMPARE(hottestStack(recordingFrom(arm64, "-mbranch-protection=pac-ret")), expected);
        QCOMPARE(hottestStack(recordingFrom(arm32, "-fno-unwind-tables")), expected);
        QCOMPARE(hottestStack(recordingFrom(ia32, "-fomit-frame-pointer")), expected);
        QVERIFY(problemCodes(recordingFrom(arm64, "", false)).contains("binary-missing"));
    }

    void aStaleLinkRegisterMakesNoCallerOn32BitArm() {
        SKIP_UNLESS_INSTALLED("clang", "ld.lld", arm32.emulator);
        const Recording recording = recordingFrom(arm32, "-g0 -funwind-tables -Wl,--unresolved-symbols=ignore-all");
        QCOMPARE(hottestStack(recording), "[callers unknown];leaf");
        QCOMPARE(problemCodes(recording), QStringList{"broken-stacks"});
    }

    void anArm64SignalFrameIsKnownWithoutTables() {
        SKIP_UNLESS_INSTALLED("clang", "ld.lld", arm64.emulator);
        QCOMPARE(hottestStack(recordingFrom(arm64, "-DIN_HANDLER -DRESTORER=1")),
                 "_start;run;victim;systemCall;restorer;handler;outer;inlined;leaf");
        QCOMPARE(hottestStack(recordingFrom(arm64, "-DIN_HANDLER -DRESTORER=0")),
                 "_start;run;victim;systemCall;[vdso+0xff];handler;outer;inlined;leaf");
    }

    void otherCpusPltStubsHaveNames() {
        SKIP_UNLESS_INSTALLED("clang", "ld.lld");
        for (const Board& board : {arm64, arm32, ia32}) {
            const Workshop workshop("echo 'void a(void), b(void); void f(void) { a(); b(); }' | tee a.c; " +
                                    compileFor(board) + "-shared -fPIC a.c");
            const auto file = ElfFile::open(workshop.path("root/opt/prog"));
            const std::uint64_t end = file->section(".plt")->address + file->section(".plt")->size;
            PerfDataBuilder builder;
            builder.map({file->path(), imageBase, 0x100000})
                .sample({.ip = end - 28})
                .sample({.ip = end - 12, .period = 2});
            QCOMPARE(foldedOf(loadBytes(builder.file())), (QStringList{":100;a@plt 1", ":100;b@plt 2"}));
        }
    }

    void anotherMachinesProgramIsNotTakenForThisOnes() {
        PerfDataBuilder builder;
        builder.machine("elsewhere", "0.1", "x86_64").map({"/bin/sh", 0x1000}).sample({.ip = 0x1010});
        QCOMPARE(loadBytes(builder.file()).symbolStatus(ModuleId{}), SymbolStatus::Unverified);
    }

    void anEpilogueKeepsTheRegisterThatItPopped() {
        const Thread64 thread({0x2000, 0, 0x3000});
        StackWalker walker(thread.state());
        FrameRule afterPop = ruleWithCfa(7, 8);
        afterPop.saved = {{6, -16}};
        QCOMPARE(walker.step(afterPop), WalkResult::InCaller);
        QCOMPARE(walker.address(), ProcessAddress{0x1fff});
        QCOMPARE(walker.step(ruleWithCfa(6, 16)), WalkResult::InCaller);
        QCOMPARE(walker.address(), ProcessAddress{0x2fff});
        QCOMPARE(walker.step(ruleWithCfa(7, 8)), WalkResult::PastCopy);
    }

    void aStackPointerThatDoesNotRiseEndsTheWalk() {
        const Thread64 thread({0x2000});
        StackWalker walker(thread.state());
        QCOMPARE(walker.step(ruleWithCfa(7, 8)), WalkResult::InCaller);
        QCOMPARE(walker.step(ruleWithCfa(7, 0)), WalkResult::Lost);
    }

    void theExpressionForAPltDependsOnThePlaceInTheStub() {
        const DwarfExpression cfa{{DW_OP_breg7, 8}, {DW_OP_breg16}, {DW_OP_lit15}, {DW_OP_and}, {DW_OP_lit11},
                                  {DW_OP_ge},       {DW_OP_lit3},   {DW_OP_shl},   {DW_OP_plus}};
        QCOMPARE(evaluate(cfa, Thread64({}, 0x1016).state(), 0).value, 0x7008U);
        QCOMPARE(evaluate(cfa, Thread64({}, 0x101b).state(), 0).value, 0x7010U);
    }

    void aMalformedExpressionHasNoValue() {
        const Thread64 thread({0x2000});
        QCOMPARE(evaluate({{DW_OP_breg7}, {DW_OP_deref}}, thread.state(), 0).value, 0x2000U);
        const std::vector<DwarfExpression> malformed{{},
                                                     {{DW_OP_plus}},
                                                     {{DW_OP_breg3}},
                                                     {{DW_OP_breg7, 8}, {DW_OP_deref}},
                                                     {{DW_OP_skip, std::uint64_t(-3)}},
                                                     DwarfExpression(100, {DW_OP_lit1})};
        for (const DwarfExpression& expression : malformed)
            QVERIFY(!evaluate(expression, thread.state(), 0).value);
    }
};

EMBER_TEST(UnwindTest)

}  // namespace ember

#include "unwind_test.moc"
