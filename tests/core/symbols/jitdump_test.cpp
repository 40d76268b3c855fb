#include "core/symbols/jit/jit_rules.h"
#include "core/symbols/jit/perf_map.h"
#include "tests/support/jit_dump_builder.h"
#include "tests/support/test.h"

namespace ember {
namespace {

File fileWith(std::string_view bytes) {
    File file = File::scratch();
    file.append(asBytes(bytes));
    return file;
}

QString linesOfLastCode(const JitDumpBuilder& builder) {
    const File file = fileWith(builder.bytes());
    const JitDump dump = JitDump::read(file);
    QStringList texts;
    for (const JitLine& line : dump.linesOf(dump.code.back(), file))
        texts << QString("%1=%2:%3").arg(line.offset).arg(line.file->c_str()).arg(line.number);
    return texts.join(' ');
}

// At each offset: the size of the frame, or `fp` where the frame pointer leads on.
QString frameSizesIn(const JitDumpBuilder& builder, std::initializer_list<std::uint64_t> offsets) {
    const std::uint64_t start = raw(JitDump::read(fileWith(builder.bytes())).code.back().offset);
    JitRules rules(fileWith(builder.bytes()), *Architecture::of("x86_64", 0, false));
    QStringList sizes;
    for (const std::uint64_t offset : offsets) {
        const FrameRule* rule = rules.at(ModuleOffset{start + offset});
        sizes << (rule ? QString::number(rule->cfa.offset) : "fp");
    }
    return sizes.join(' ');
}

JitDumpBuilder clrMethod(std::string_view code) {
    return JitDumpBuilder().code(0x8000, "void [A] B::C()[Optimized]", code);
}

}  // namespace

class JitDumpTest : public QObject {
    Q_OBJECT

private slots:
    void aRecordThatIsStillBeingWrittenIsReadLater() {
        const std::string bytes = JitDumpBuilder().code(0x8000, "f", "\xc3").code(0x9000, "g", "\x90\xc3").bytes();
        const File file = fileWith({});
        JitDump dump;
        for (const char byte : bytes) {
            QVERIFY(dump.code.size() < 2);
            file.append(asBytes({&byte, 1}));
            dump.readOn(file);
        }
        QCOMPARE(dump.code.size(), 2U);
        QCOMPARE(dump.codeAt(ModuleOffset{bytes.size() - 1})->name, "g");
    }

    void linesBelongToTheCodeAtTheirAddress() {
        JitDumpBuilder dump;
        dump.lines(0x8000, {{0x8000, 3, "a.c"}, {0x8001, 4, "\xff"}}).code(0x9000, "other", "\xc3");
        QCOMPARE(linesOfLastCode(dump), "");
        QCOMPARE(linesOfLastCode(dump.code(0x8000, "f", "\x90\xc3")), "0=a.c:3 1=a.c:4");
        QCOMPARE(linesOfLastCode(dump.code(0x8000, "successor", "\x90\xc3")), "");
    }

    void v8sDamagedFileNamesAreRestoredOnlyWhereOneScriptFits() {
        const std::string freed("\1\2\0\0\0\0\0\0\3\4\5\6\7\1\2\3", 16);
        JitDumpBuilder dump(JitDumpBuilder::paddingOfV8);
        dump.code(0x7000, "JS:~g /srv/application/b.js:1:1", "\xc3");
        dump.lines(0x8000, {{0x8040, 3, freed + "/a.js"}, {0x8041, 4, freed + "/b.js"}, {0x8042, 5, freed + "other"}});
        QCOMPARE(linesOfLastCode(JitDumpBuilder(dump).code(0x8000, "JS:^f /srv/application/a.js:1:1", "\x90\x90\xc3")),
                 "");
        QCOMPARE(linesOfLastCode(dump.code(0x8000, "JS:*f /srv/application/a.js:1:1", "\x90\x90\xc3")),
                 "0=/srv/application/a.js:3 1=/srv/application/b.js:4 2=:5");
    }

    void anUnwindingRecordAppliesOnlyToTheNextCode() {
        JitDumpBuilder dump;
        QCOMPARE(frameSizesIn(dump.trampoline(0x8000, "f"), {0, 4, 9, 10}), "8 16 16 8");
        QCOMPARE(frameSizesIn(dump.code(0x9000, "g", "\x90\xc3"), {0}), "fp");
    }

    void aDotnetMethodWithoutFramePointerKeepsItsCaller() {
        using namespace std::string_view_literals;
        // push %rbx; sub $16, %rsp; a call that ends like `ret`; add $16, %rsp; pop %rbx; ret
        QCOMPARE(frameSizesIn(clrMethod("\x53\x48\x83\xec\x10\xe8\0\0\0\xc3\x48\x83\xc4\x10\x5b\xc3"sv),
                              {0, 1, 9, 10, 14, 15}),
                 "8 16 32 32 16 8");
        // push %rbp; mov %rsp, %rbp; nop; pop %rbp; ret
        QCOMPARE(frameSizesIn(clrMethod("\x55\x48\x8b\xec\x90\x5d\xc3"), {0, 1, 4, 5, 6}), "8 16 fp 16 8");
        // On-stack replacement, whose epilogue frees 80 bytes.
        QCOMPARE(frameSizesIn(clrMethod("\x48\x8b\x45\0\x50\x48\x8b\xec\x90\x48\x83\xc4\x50\x5d\xc3"sv), {8}), "96");
    }

    void aLineOfAPerfMapIsNeverDatedTooLate() {
        const std::string timed = PerfMap::withTimes("10 8 f\n10 8 g\n10 8 h\n", {{0, 0}, {7, 100}, {10, 200}});
        QStringList times;
        for (const TimedMapEntry& entry : PerfMap::timedEntriesOf(File::open(fileWith(timed).link())))
            times << entry.name.c_str() + QString::number(entry.after);
        QCOMPARE(times.join(' '), "f0 g100 h200");
        QVERIFY(PerfMap::timedEntriesOf(File::open(fileWith("10 8 f\n").link())).empty());
    }
};

EMBER_TEST(JitDumpTest)

}  // namespace ember

#include "jitdump_test.moc"
