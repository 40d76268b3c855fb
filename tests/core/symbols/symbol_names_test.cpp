#include "core/symbols/demangle.h"
#include "core/symbols/symbol_table.h"
#include "tests/support/perf_data_builder.h"
#include "tests/support/test.h"

#include <QTemporaryDir>

namespace ember {
namespace {

constexpr std::uint64_t kernelText = 0xffffffff81000000;
constexpr std::uint64_t moduleText = 0xffffffffc0000000;
constexpr const char* kallsyms = "ffffffff81000000 T _text\nffffffff81000100 T schedule\nffffffff81000200 D jiffies\n"
                                 "ffffffffc0000000 t hda_probe\t[snd_hda]\n";

// Loads the recording with `content` as the file `name` in a symbol folder.
Recording loadBeside(PerfDataBuilder& builder, const Path& name, std::string_view content) {
    const QTemporaryDir folder;
    writeFile(toPath(folder.path()) / name, content);
    return loadBytes(builder.machine("elsewhere", "0.1", "x86_64").file(),
                     {.symbols = {.folders = {toPath(folder.path())}}});
}

PerfDataBuilder kernelAt(std::uint64_t text) {
    PerfDataBuilder builder;
    builder.map({.path = "[kernel.kallsyms]_text", .start = text, .offset = text, .pid = -1});
    builder.map({.path = "/lib/modules/0.1/snd-hda.ko.xz", .start = moduleText, .pid = -1});
    for (const std::uint64_t ip : {text + 0x110, text + 0x210, moduleText + 8})
        builder.sample({.ip = ip, .mode = CpuMode::Kernel});
    return builder;
}

std::string jitDump(const std::vector<std::pair<Nanoseconds, std::string>>& functions) {
    WireWriter dump;
    dump.u32(0x4A695444).u32(1).u32(40).u32(62).u32(0).u32(100).words({0, 0});
    for (const auto& [time, name] : functions) {
        dump.u32(0).u32(56 + name.size() + 1 + 16).u64(time).u32(100).u32(100).words({0x5000, 0x5000, 16, time});
        dump.raw(name).raw(std::string(1 + 16, '\0'));
    }
    dump.u32(1).u32(64).u64(500).u32(100).u32(100).words({0x5800, 0x5000, 0x5800, 16, functions.back().first});
    return dump.u32(0).u32(100).raw("cut").bytes;
}

PerfDataBuilder jitRun(std::uint64_t flags) {
    PerfDataBuilder builder;
    builder.event({.flags = flags}).map({.path = "/work/jit-100.dump", .start = 0x9000, .time = 1});
    builder.map({.path = "//anon", .start = 0x5000, .time = 2}).sample({.ip = 0x5004, .time = 150});
    return builder.sample({.ip = 0x5004, .time = 250}).sample({.ip = 0x5804, .time = 600, .period = 4});
}

}  // namespace

class SymbolNamesTest : public QObject {
    Q_OBJECT

private slots:
    void symbolsAreDemangled_data() {
        QTest::addColumn<QString>("symbol");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("signature");
        QTest::newRow("C") << "main" << "main" << "";
        QTest::newRow("version") << "memcpy@@GLIBC_2.14" << "memcpy" << "";
        QTest::newRow("C++") << "_ZNK2ns4GridIiE2atEi" << "ns::Grid<int>::at" << "ns::Grid<int>::at(int) const";
        QTest::newRow("return type") << "_Z3maxIiET_S0_S0_" << "max<int>" << "int max<int>(int, int)";
        QTest::newRow("clones") << "_ZL4workv.constprop.0.isra.0.cold" << "work" << "work()";
        QTest::newRow("part") << "work.part.0.cold" << "work.part.0" << "";
        QTest::newRow("Rust") << "_ZN4core3fmt5write17h0123456789abcdefE.llvm.123" << "core::fmt::write"
                              << "core::fmt::write::h0123456789abcdef";
        QTest::newRow("Rust v0") << "_RNvNtCs1234_7mycrate5parse4next" << "mycrate::parse::next" << "";
        QTest::newRow("D") << "_D3app4workFiZv" << "app.work" << "app.work(int)";
        QTest::newRow("Go") << "net/http.(*conn).serve" << "net/http.(*conn).serve" << "";
        QTest::newRow("not mangled after all") << "_Zebra" << "_Zebra" << "";
    }

    void symbolsAreDemangled() {
        QFETCH(const QString, symbol);
        const Function function = demangle(symbol.toStdString());
        QTEST(QString::fromStdString(function.name), "name");
        QTEST(QString::fromStdString(function.signature), "signature");
    }

    void aLongNameIsDemangledButAnAbsurdOneStaysRaw() {
        const std::string word(3000, 'a');
        QCOMPARE(demangle("_Z3000" + word + 'v').name, word);

        std::string doubling = "_Z1f1AIiE";
        for (const char last : std::string_view("0123456789ABCDEFGHIJKLMNOPQRSTUVWXY"))
            doubling += std::string("S_IS") + last + "_S" + last + "_E";
        QCOMPARE(demangle(doubling).fullName(), "f");
        for (const std::size_t depth : {8000, 1'000'000}) {
            const std::string nested = "_Z1fI" + std::string(depth, 'P') + "iEvv";
            QCOMPARE(demangle(nested).name, nested);
        }
    }

    void aSymbolHoldsOnlyWhatItsSizeSays() {
        using enum Symbol::Binding;
        const SymbolTable table({{0x10, 0x20, "__libc_read", Global},
                                 {0x10, 0x20, "read", Weak},
                                 {0x10, 0x20, "old_read@GLIBC_2.0", Global},
                                 {0x18, 0x100, "label", Local, false},
                                 {0x30, 0x100, "unsized", Local, false},
                                 {0x40, 0x48, "last", Local}});
        const auto nameAt = [&](std::uint64_t address) {
            return table.find(address) ? table.find(address)->name() : "none";
        };
        QCOMPARE(nameAt(0x08), "none");
        QCOMPARE(nameAt(0x1c), "read");
        QCOMPARE(nameAt(0x3f), "unsized");
        QCOMPARE(nameAt(0x48), "none");
    }

    void kallsymsNamesTheKernelAndItsModules() {
        PerfDataBuilder builder = kernelAt(kernelText);
        QCOMPARE(foldedOf(loadBeside(builder, "kallsyms", kallsyms)),
                 (QStringList{":100;[kernel.kallsyms+0xffffffff81000210] 1", ":100;hda_probe 1", ":100;schedule 1"}));
    }

    void kallsymsOfAnotherBootNamesTheKernelButNoModule() {
        PerfDataBuilder builder = kernelAt(kernelText + 0x200000);
        QCOMPARE(foldedOf(loadBeside(builder, "kallsyms", kallsyms)),
                 (QStringList{":100;[kernel.kallsyms+0xffffffff81200210] 1", ":100;[snd-hda.ko.xz+0x8] 1",
                              ":100;schedule 1"}));
    }

    void zeroedKallsymsNamesNothing() {
        PerfDataBuilder builder = kernelAt(kernelText);
        const Recording recording =
            loadBeside(builder, "kallsyms", "0000000000000000 T _text\n0000000000000000 T schedule\n");
        QVERIFY(std::ranges::none_of(recording.functions(), &Function::isNamed));
        QCOMPARE(recording.symbolStatus(ModuleId{}), SymbolStatus::Hidden);
    }

    void thisMachinesKernelGivesNoSymbolsToAnothers() {
        const std::string bytes = kernelAt(kernelText).machine("elsewhere", "0.1", "x86_64").file();
        QCOMPARE(loadBytes(bytes, {.symbols = {.sysroot = "/"}}).symbolStatus(ModuleId{}), SymbolStatus::Missing);
    }

    void aKcoreFolderBringsItsOwnKallsyms() {
        const QTemporaryDir folder;
        writeFile(toPath(folder.filePath("data")), kernelAt(kernelText).file());
        writeFile(toPath(folder.filePath("kcore_dir/kallsyms")), kallsyms);
        QVERIFY(foldedOf(loadFile(toPath(folder.path()))).contains(":100;schedule 1"));
    }

    void bpfProgramsTakeTurnsAtAnAddress() {
        PerfDataBuilder builder;
        for (const char* name : {"bpf_prog_first", "bpf_prog_second"}) {
            const std::string body =
                builder.writer().u64(moduleText).u32(64).number(1, 2).number(0, 2).padded(name).bytes;
            builder.kernelRecord(RecordType::KernelSymbol, 0, body, builder.nextTime());
            builder.sample({.ip = moduleText + 8, .mode = CpuMode::Kernel});
        }
        QCOMPARE(foldedOf(loadBytes(builder.file())), (QStringList{":100;bpf_prog_first 1", ":100;bpf_prog_second 1"}));
    }

    void laterLinesOfAPerfMapWin() {
        PerfDataBuilder builder;
        builder.map({"//anon", 0x5000}).sample({.ip = 0x5004}).sample({.ip = 0x5024}).sample({.ip = 0x5f00});
        QCOMPARE(foldedOf(loadBeside(builder, "perf-100.map",
                                     "5000 100 old code\r\nnonsense\n0x5020 0x10 Lapp;::new (int)")),
                 (QStringList{":100;Lapp:::new (int) 1", ":100;[generated code] 1", ":100;old code 1"}));
    }

    void aJitdumpNamesAnAddressByItsTime() {
        PerfDataBuilder builder = jitRun(bitsOf(AttrFlag::SampleIdAll, AttrFlag::UseClockId));
        QCOMPARE(foldedOf(loadBeside(builder, "jit-100.dump", jitDump({{100, "first"}, {200, "second"}}))),
                 (QStringList{":100;first 1", ":100;second 5"}));
    }

    void aJitdumpOnAnotherClockSaysThatItMayBeWrong() {
        PerfDataBuilder builder = jitRun(bitsOf(AttrFlag::SampleIdAll));
        const Recording recording = loadBeside(builder, "jit-100.dump", jitDump({{100, "first"}, {200, "second"}}));
        QCOMPARE(foldedOf(recording), QStringList{":100;second 6"});
        QCOMPARE(recording.anomalies().tally(Anomaly::UntimedJitCode), 1U);
    }
};

EMBER_TEST(SymbolNamesTest)

}  // namespace ember

#include "symbol_names_test.moc"
