#include "core/model/field_choice.h"
#include "core/tracepoints/field_printer.h"
#include "core/tracepoints/tracing_data.h"
#include "tests/support/perf_data_builder.h"
#include "tests/support/test.h"

#include <random>

namespace ember {
namespace {

TraceFormat formatWith(const std::string& print) {
    const std::string text = "name: test\nID: 9\nformat:\n"
                             "\tfield:unsigned short common_type;\toffset:0;\tsize:2;\tsigned:0;\n\n"
                             "\tfield:u16 pair[1];\toffset:2;\tsize:2;\tsigned:0;\n"
                             "\tfield:int n;\toffset:4;\tsize:4;\tsigned:1;\n"
                             "\tfield:void * site;\toffset:8;\tsize:8;\tsigned:0;\n"
                             "\tfield:__data_loc char[] name;\toffset:16;\tsize:4;\tsigned:0;\n\n"
                             "print fmt: " +
                             print + '\n';
    WireWriter data;
    data.raw("\x17\x08\x44tracing0.6").number(0, 2).number(8, 1).u32(4096);
    data.number(0, 1).u64(0).number(0, 1).u64(0).u32(0).u32(1).raw("test").number(0, 1);
    data.u32(1).u64(text.size()).raw(text);
    TraceFormats formats;
    readTracingData(std::as_bytes(std::span(data.bytes)), formats);
    return *formats.at(9);
}

std::string payloadWith(int n, std::uint32_t namePlace = 0x3'0014) {
    return WireWriter().number(9, 2).number(5, 2).u32(n).u64(0x1234).u32(namePlace).raw("ab").number(0, 1).bytes;
}

QString printed(const std::string& print, const std::string& payload, const VariableNames& names = {}) {
    const TraceFormat format = formatWith(print);
    return QString::fromStdString(FieldPrinter(format, names).print(std::as_bytes(std::span(payload))));
}

}  // namespace

class FieldPrinterTest : public QObject {
    Q_OBJECT

private slots:
    void followsThePrintFormat() {
        QCOMPARE(printed(R"("%s: %d %s", __get_str(name), REC->n, __print_flags(REC->n, "|", {1, "A"}, {2, "B"}))",
                         payloadWith(3)),
                 "ab: 3 A|B");
    }

    void namesKernelCode() {
        const std::string print = R"("%pS %ps", REC->site, REC->site)";
        QCOMPARE(printed(print, payloadWith(0), {{{kernelCodePid, ProcessAddress{0x1234}}, "kfree+0x1b"}}),
                 "kfree+0x1b kfree");
        QCOMPARE(printed(print, payloadWith(0)), "0x1234 0x1234");
    }

    void whatOnlyTheKernelCanPrintBecomesPairs() {
        QCOMPARE(printed(R"("%s", secret(REC->n))", payloadWith(-1)), "pair=[5] n=-1 site=0x1234 name=ab");
    }

    void aDamagedFormatDoesNotCrashTheParser() {
        for (const char* print :
             {R"("%s", __print_flags(REC->lost, "|", {1, "A"}))", R"("%s", __print_symbolic(REC->n, {1 / 0, "A"}))"})
            QVERIFY(!printed(print, payloadWith(1)).isEmpty());
    }

    void aFieldNeverDividesByZero() {
        QCOMPARE(printed(R"("%d", 12 / REC->n)", payloadWith(4)), "3");
        QCOMPARE(printed(R"("%d", 12 / REC->n)", payloadWith(0)), "pair=[5] n=0 site=0x1234 name=ab");
    }

    void aFieldNeverLeadsPastThePayload() {
        const std::string print = R"("%s", __print_hex(REC->pair, REC->n))";
        QCOMPARE(printed(print, payloadWith(2)), "05 00");
        QCOMPARE(printed(print, payloadWith(1 << 30)), "pair=[5] n=1073741824 site=0x1234 name=ab");
        QCOMPARE(printed(R"("%s", __get_str(name))", payloadWith(1, 0xffff'fff0)), "pair=[5] n=1 site=0x1234 name=?");
        QCOMPARE(printed(R"("%d", REC->n)", payloadWith(1).substr(0, 9)), "pair=[5] n=1 site=? name=?");
    }

    void randomPayloadsDoNoHarm() {
        std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): repeatable
        const VariableNames names;
        for (const char* print : {R"("%*d", REC->n, 1)", R"("%d", REC->pair[REC->n])", R"("%d", 7 % (REC->n & 1))",
                                  R"("%s", __print_array(REC->pair, REC->n, 8))", R"("%.*s", REC->n, __get_str(name))",
                                  R"("%s", __print_hex(__get_dynamic_array(name), __get_dynamic_array_len(name)))"}) {
            const TraceFormat format = formatWith(print);
            FieldPrinter printer(format, names);
            for (int round = 0; round < 2000; ++round) {
                std::string payload = payloadWith(int(random() % 30));
                payload[2 + (random() % (payload.size() - 2))] = char(random());
                QVERIFY(printer.print(std::as_bytes(std::span(payload))).size() < 1000);
            }
        }
    }
};

EMBER_TEST(FieldPrinterTest)

}  // namespace ember

#include "field_printer_test.moc"
