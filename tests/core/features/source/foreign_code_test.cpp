#include "core/features/branches/branch_report.h"
#include "core/features/source/code_text.h"
#include "core/query/filter/transform.h"
#include "core/symbols/elf/elf_file.h"
#include "tests/support/lines_program.h"
#include "tests/support/perf_data_builder.h"
#include "tests/support/test.h"

namespace ember {
namespace {

constexpr std::uint64_t kernelText = 0xffffffff81000000;
constexpr std::uint64_t kaslrOffset = 0x200000;

// A tiny program for any CPU. `spin` is all its code.
constexpr auto buildSpin = R"(
echo 'void spin(volatile int* flag) {
    while (*flag) {}
}' >spin.c
link() {
    clang -O2 -g -fno-pic -fno-asynchronous-unwind-tables -falign-loops=1 -nostdlib -static -fuse-ld=lld -Wl,-e,spin,--build-id=0x12345678,--defsym=_text=spin spin.c "$@"
}
)";

std::string sampleInKernel() {
    const std::uint64_t text = kernelText + kaslrOffset;
    PerfDataBuilder builder;
    builder.machine("elsewhere", "0.1", "x86_64");
    builder.map({.path = "[kernel.kallsyms]spin", .start = text, .offset = text, .pid = -1});
    return builder.sample({.ip = text + 1, .mode = CpuMode::Kernel}).file();
}

constexpr std::uint64_t flagsOf(bool isMispredicted, std::uint64_t cycles) {
    return (isMispredicted ? 1U : 2U) | (cycles << 4U);
}

PerfDataBuilder withBranchRecords(std::endian order = std::endian::little) {
    PerfDataBuilder builder(order);
    builder.event({.fields = TestEvent::usualFields | bitsOf(SampleField::BranchStack)});
    return builder;
}

BranchReport branchesOf(const Recording& recording, const Filter& filter = {}) {
    Progress progress;
    return BranchReport::make(recording, selectSamples(recording, filter, treeFor(recording, filter)), 0, progress);
}

}  // namespace

// Code and records that this machine cannot make by itself: of other CPUs, the kernel, a runtime, the branch unit.
class ForeignCodeTest : public QObject {
    Q_OBJECT

private slots:
    void theFileSaysWhichCpuItIsFor_data() {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("last");
        QTest::newRow("i386") << "i386-linux" << "retl";
        QTest::newRow("aarch64") << "aarch64-linux" << "ret";
        QTest::newRow("ARM") << "armv7a-linux-gnueabi" << "bx lr";
        QTest::newRow("Thumb") << "armv7a-linux-gnueabi -mthumb" << "bx lr";
    }

    void theFileSaysWhichCpuItIsFor() {
        SKIP_UNLESS_INSTALLED("clang", "ld.lld");
        QFETCH(const QString, target);
        const Workshop workshop(buildSpin + QString("link --target=%1 -o prog").arg(target));
        const auto file = ElfFile::open(workshop.path("prog"));
        const std::uint64_t offset = raw(file->offsetOf(ElfAddress{file->section(".text")->address}).value());
        const Recording recording =
            loadBytes(PerfDataBuilder().map({workshop.path("prog"), 0x1000}).sample({.ip = 0x1000 + offset}).file());
        const Annotation spin = annotationOf(recording, "spin");
        QTEST(instructionsOf(spin).back(), "last");
        QCOMPARE(spin.jumps.laneCount(), 1U);
        QCOMPARE(spin.assembly.rows.front().cost.in(0).self, 1U);
        QCOMPARE(spin.files.at(0).text.lines.at(1), "    while (*flag) {}");
    }

    void theKernelHasLinesFromVmlinuxAndBytesFromKcoreOrSaysWhyNot() {
        SKIP_UNLESS_INSTALLED("clang", "ld.lld");
        const Workshop workshop(buildSpin +
                                QString("link --target=x86_64-linux -Wl,-Ttext=0x%1 -o image").arg(kernelText, 0, 16));
        writeFile(workshop.path("run/data"), sampleInKernel());
        writeFile(workshop.path("run/kcore_dir/kallsyms"), "ffffffff81000000 T spin\nffffffff81000006 D end\n");
        QVERIFY(annotationOf(loadFile(workshop.path("run")), "spin").assembly.absence.contains("--kcore"));

        workshop.run("cp image run/kcore_dir/kcore");
        const Annotation fromCore = annotationOf(loadFile(workshop.path("run")), "spin");
        QCOMPARE(instructionsOf(fromCore), (QStringList{"cmpl $0x0, (%rdi)", "jne 0xffffffff81000000", "retq"}));
        QCOMPARE(fromCore.assembly.rows.front().cost.in(0).self, 1U);

        workshop.run("mv image vmlinux-0.1");
        const Annotation fromFile =
            annotationOf(loadBytes(sampleInKernel(), {.symbols = {.folders = {workshop.path()}}}), "spin");
        QCOMPARE(instructionsOf(fromFile), instructionsOf(fromCore));
        QCOMPARE(fromFile.files.at(0).lines.at(2).in(0).self, 1U);
    }

    void generatedCodeComesFromItsJitdumpWithItsBranchCounts() {
        const Workshop workshop("");
        WireWriter dump;
        dump.u32(0x4A695444).u32(1).u32(40).u32(62).u32(0).u32(100).words({0, 0});
        for (const auto& [name, address, code] : {std::tuple{"f", 0x5000U, "\xe8\xfb\xfe\xff\xff\x75\xf9\xc3"},
                                                  {"g", 0x4f00U, "\x90\x90\x90\x90\x90\x90\x90\xc3"}})
            dump.u32(0)
                .u32(56 + 2 + 8)
                .u64(1)
                .u32(100)
                .u32(100)
                .words({address, address, 8, address})
                .raw({name, 2})
                .raw(code);
        writeFile(workshop.path("jit-100.dump"), dump.bytes);
        PerfDataBuilder builder = withBranchRecords();
        builder.map({workshop.path("jit-100.dump"), 0x9000});
        builder.sample(
            {.ip = 0x5005, .branches = {{0x5005, 0x5000, flagsOf(true, 1)}, {0x5005, 0x5000, flagsOf(false, 1)}}});
        const Annotation annotation = annotationOf(loadBytes(builder.file()), "f");
        QCOMPARE(instructionsOf(annotation), (QStringList{"callq 0x4f00 <g>", "jne 0x5000", "retq"}));
        const AssemblyRow& jump = annotation.assembly.rows[1];
        QVERIFY(jump.cost.in(0).self == 1 && jump.taken == 2 && jump.mispredicted == 1);
    }

    void codeThatAPerfMapOnlyNamesSaysWhatToDo() {
        const Recording recording = loadBytes(PerfDataBuilder().map({"//anon", 0x5000}).sample({.ip = 0x5004}).file());
        QVERIFY(annotationOf(recording, "[generated code]").assembly.absence.contains("jitdump"));
    }

    void branchesAreCountedByPairWithoutEmptySlots() {
        PerfDataBuilder builder = withBranchRecords();
        builder.map({"/a", 0x1000}).map({.path = "/a", .start = 0x7000, .pid = 200});
        builder.sample(
            {.ip = 0x1010,
             .time = 9000,
             .branches = {{0x1010, 0x1020, flagsOf(true, 10)}, {0x1010, 0x1020, flagsOf(false, 0)}, {0, 0, 0}}});
        builder.sample(
            {.ip = 0x7010,
             .time = 8000,
             .pid = 200,
             .branches = {{0x7010, 0x7020, flagsOf(false, 21)}, {0x9000, kernelText, 0}, {0x9008, kernelText, 0}}});
        const Recording recording = loadBytes(builder.file());
        const BranchReport report = branchesOf(recording);
        QCOMPARE(report.all, 5U);
        QCOMPARE(report.rows.size(), 3U);
        const QStringList lines = report.table(recording).text().split('\n');
        QVERIFY2(lines[1].simplified().startsWith("3 60.0% 33.3% 16 [a+0x10]"), qPrintable(lines[1]));
        QCOMPARE(report.rows[0].to.label(recording, 0), "[a+0x20]");
        QCOMPARE(report.rows[1].from.label(recording, 0), "[unknown] (0x9000)");
        QVERIFY(recording.moduleOf(report.rows[1].to.function).isInKernel());
        QVERIFY2(lines[2].simplified().startsWith("1 20.0% [unknown]"), qPrintable(lines[2]));
        QCOMPARE(branchesOf(recording, {.steps = {ByProcess{{100}}}}).all, 2U);
    }

    void aBigEndianBranchHasItsFlagsFromTheTop() {
        PerfDataBuilder builder = withBranchRecords(std::endian::big);
        builder.sample({.ip = 0x1010, .branches = {{0x1010, 0x1020, (1ULL << 63U) | (7ULL << 44U)}}});
        const BranchCost cost = branchesOf(loadBytes(builder.file())).rows.at(0).cost;
        QVERIFY(cost.mispredicted == 1 && cost.cycles == 7);
    }

    void samplesWithoutBranchRecordsSayHowToGetThem() {
        QVERIFY(
            errorFrom([] { branchesOf(loadBytes(PerfDataBuilder().sample({.ip = 1}).file())); }).contains("record -b"));
    }

    void onlyAnEventThatCanSkidHasTheNote() {
        const auto noteOf = [](const TestEvent& event) {
            return skidNote(loadBytes(PerfDataBuilder().event(event).file()).events()[EventId{}]);
        };
        QVERIFY(noteOf({}).contains(":pp"));
        QVERIFY(noteOf({.type = EventType::Software}).contains("timer"));
        QVERIFY(noteOf({.flags = bitsOf(AttrFlag::ZeroSkid)}).isEmpty());
        QVERIFY(noteOf({.type = EventType::Software, .config = 2}).isEmpty());
    }
};

EMBER_TEST(ForeignCodeTest)

}  // namespace ember

#include "foreign_code_test.moc"
