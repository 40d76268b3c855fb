#include "core/features/source/jump_layout.h"
#include "core/symbols/elf/elf_file.h"
#include "tests/support/test.h"

#include <dlfcn.h>
#include <gnu/libc-version.h>

#include <cstdio>

namespace ember {
namespace {

using enum InstructionSet;

std::vector<Instruction> decode(InstructionSet set, const char* hex, AssemblySyntax syntax = AssemblySyntax::Att) {
    const QByteArray bytes = QByteArray::fromHex(hex);
    const Bytes view = asBytes({bytes.data(), std::size_t(bytes.size())});
    return disassemble({.instructionSet = set, .address = 0x1000, .bytes = {view.begin(), view.end()}}, syntax);
}

// Each instruction's text, then a letter for its flow and its target.
QStringList describe(const std::vector<Instruction>& instructions) {
    QStringList texts;
    for (const Instruction& instruction : instructions) {
        const QString target = instruction.target ? QString::number(*instruction.target, 16) : "";
        texts << QString::fromStdString(instruction.text) + " |" + QString("-CJBR?")[raw(instruction.flow)] + target;
    }
    return texts;
}

AssemblyRow row(Flow flow = Flow::Next, std::optional<std::uint32_t> target = std::nullopt) {
    AssemblyRow result;
    result.flow = flow;
    result.target = result.targetRow = target;
    return result;
}

}  // namespace

class DisassemblerTest : public QObject {
    Q_OBJECT

private slots:
    void amd64HasAvx512AndBothSyntaxes() {
        constexpr auto code = "62f1fe486f06 e8f5ffffff 75fe ffe0 06 f3c3";
        QCOMPARE(describe(decode(Amd64, code)),
                 (QStringList{"vmovdqu64 (%rsi), %zmm0 |-", "callq 0x1000 |C1000", "jne 0x100b |B100b", "jmpq *%rax |J",
                              ".byte 06 |?", "rep retq |R"}));
        QCOMPARE(decode(Amd64, code, AssemblySyntax::Intel).front().text, "vmovdqu64 zmm0, zmmword ptr [rsi]");
    }

    void i386IsNotAmd64() {
        QCOMPARE(describe(decode(I386, "40 06 ebfc")),
                 (QStringList{"incl %eax |-", "pushl %es |-", "jmp 0x1000 |J1000"}));
    }

    void arm64HasItsExtensions() {
        QCOMPARE(describe(decode(Arm64, "e0e31825 ffffff97 c1ffff54 a0ffffb4 fcffff17 00003fd6 c0035fd6 ff")),
                 (QStringList{"ptrue p0.b |-", "bl 0x1000 |C1000", "b.ne 0x1000 |B1000", "cbz x0, 0x1000 |B1000",
                              "b 0x1000 |J1000", "blr x0 |C", "ret |R", ".byte ff |?"}));
    }

    void armTellsAConditionFromALink() {
        QCOMPARE(describe(decode(Arm, "feffff9a fdffff9b fcffffeb 1eff2fe1")),
                 (QStringList{"bls 0x1000 |B1000", "blls 0x1000 |C1000", "bl 0x1000 |C1000", "bx lr |R"}));
        QCOMPARE(describe(decode(Thumb, "0130 fdd1 fff7fcff 10bd")),
                 (QStringList{"adds r0, #0x1 |-", "bne 0x1000 |B1000", "bl 0x1000 |C1000", "pop {r4, pc} |R"}));
    }

    void allOfTheCLibraryDecodes() {
        Dl_info library{};
        QVERIFY(dladdr(reinterpret_cast<void*>(&::gnu_get_libc_version), &library) != 0);
        const auto file = ElfFile::open(library.dli_fname);
        const Bytes text = file->section(".text")->bytes();
        const InstructionSet set = QSysInfo::buildCpuArchitecture() == "arm64" ? Arm64 : Amd64;
        const auto instructions =
            disassemble({.instructionSet = set, .bytes = {text.begin(), text.end()}}, AssemblySyntax::Att);
        QVERIFY(instructions.size() > 100'000);
        QCOMPARE(std::ranges::count(instructions, Flow::Undecodable, &Instruction::flow), 0);
    }

    void aJumpBackFromCodeSetAsideIsNoLoop() {
        using enum Flow;
        const JumpLayout layout(std::vector{row(), row(ConditionalJump, 6), row(), row(ConditionalJump, 2),
                                            row(ConditionalJump, 0), row(Return), row(), row(Jump, 2)});
        QCOMPARE((QList{layout.loopDepth(0), layout.loopDepth(2), layout.loopDepth(4), layout.loopDepth(6)}),
                 (QList{1, 2, 1, 0}));
        QCOMPARE(layout.laneCount(), 4U);
        QCOMPARE(layout.arrowAt(0, 2)->from, 3U);
        QVERIFY(!layout.arrowAt(0, 4) && layout.arrowAt(1, 4)->isLoop && !layout.arrowAt(3, 7)->isLoop);
    }
};

EMBER_TEST(DisassemblerTest)

}  // namespace ember

#include "disassembler_test.moc"
