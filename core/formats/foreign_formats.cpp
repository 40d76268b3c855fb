#include "core/formats/foreign_formats.h"

#include "core/formats/folded/folded_reader.h"
#include "core/formats/import/line_reader.h"
#include "core/formats/perf_script/script_reader.h"

#include <QRegularExpression>

namespace ember {
namespace {

struct ForeignFormat {
    const char* mark;  // a regular expression, in which each character stands for a byte
    QString refusal;
    const char* command = nullptr;
};

constexpr auto statReportCommand = "perf stat report -i FILE 2>&1 | emberscope-cli stat --input -";
constexpr auto sureStatMark =
    R"re(Performance counter stats|seconds time elapsed|"counter-value"|"metric-value"|"running_percent")re";
// Weaker signs, which folded stacks can contain too.
constexpr auto likelyStatMark =
    R"(<not (counted|supported)>|insn per cycle|^[ >]*#\s+time\s|\d +[a-zA-Z]\S* +# +\d|)"
    R"(\d([,;|\t])\w*\2[a-zA-Z].*\2\d+\2\d{1,3}[.,]\d\d(\2|$)|)"
    R"(\d[ ,;]+(msec[ ,;]+)?(cpu_\w+/)?(task-clock|cpu-clock|cycles|instructions|page-faults)\b)";

bool hasMark(const QString& text, const char* mark) {
    return text.contains(QRegularExpression(QString("(*ANYCRLF)") + mark, QRegularExpression::MultilineOption));
}

ForeignFormat statText(const char* mark) {
    return {mark, Tr::tr("it contains perf stat counts, not samples. Read it with:"),
            "emberscope-cli stat --input FILE"};
}

std::vector<ForeignFormat> formatsOfTracers() {
    return {
        statText(sureStatMark),
        {R"(\A\s*CPU +THREAD +VAL +ENA +RUN )",
         Tr::tr("it is perf script output for perf stat record counts. Read the original file with:"),
         statReportCommand},
        {R"(^# (Samples: .* of events? '|Overhead  |Children  |Baseline  )|^ Percent\s+\|\s+Source code|)"
         R"(^ +\d+[.,]\d\d% .* \[[.kgu]\] |^0x[0-9a-f]+(@\S+)? \[0x[0-9a-f]+\]: event: |"linux-perf-json-version")",
         Tr::tr("it is the output of perf report, diff, annotate or data convert. Open the original perf.data, or the "
                "output of:"),
         "perf script -i perf.data > out.txt"},
        {R"(\A# tracer: |\A(version = \d+\s+)?cpus=\d+$|-\d+ +(\( *[\d-]+\) )?\[\d{3}\] [.dXbD][.\w]{3,4} +\d+\.\d+: |)"
         R"(\A\x17\x08\x44tracing)",
         Tr::tr("it is an ftrace or trace-cmd trace, which cannot be converted. Record the same tracepoints with:"),
         "emberscope-cli record -a -e TRACEPOINT"},
        {R"(^CPU +ID +FUNCTION:NAME|^[ \t]+[\w.+-]+`[^\s`;]+$)",
         Tr::tr("it is DTrace output. Fold its stacks with this FlameGraph script:"),
         "stackcollapse.pl FILE > out.folded"},
        {R"(^Attach(ing|ed) \d+ probes?\b|^@\w*\[(.*, ?)?$|^@\w*\[.*\]: \d+$)",
         Tr::tr("it is bpftrace output. Fold its stacks with this FlameGraph script:"),
         "stackcollapse-bpftrace.pl FILE > out.folded"},
        {R"(^    - {10,}\S.* \(\d+\)$)",
         Tr::tr("it is the output of a BCC tool. Run the tool with “-f” to get folded stacks.")},
        {R"(^#\d+ +0x[0-9a-f]+ in \S)", Tr::tr("it contains gdb backtraces. Fold them with this FlameGraph script:"),
         "stackcollapse-gdb.pl FILE > out.folded"},
    };
}

std::vector<ForeignFormat> formatsOfNativeProfilers() {
    return {
        {R"(\A# callgrind format|^events: \w.*\s+(^(summary|totals|positions|event): .*\s+)*^(fl|fn|ob)=)",
         Tr::tr("it is a callgrind or cachegrind profile, which has no call stacks. Use KCachegrind to view it in "
                "full, or convert its self costs with:"),
         "callgrind_annotate --auto=no --threshold=100 --show-percs=no FILE | awk '/^ *[0-9,]+ .*:/ "
         R"({ n = $1; gsub(/,/, "", n); sub(/^[^:]*:/, ""); sub(/ \[[^]]*\]$/, ""); print $0 ";", n }' > out.folded)"},
        {R"(^Events recorded: )", Tr::tr("it is a callgrind or cachegrind report, which has no call stacks. Open the "
                                         "original profile for conversion instructions.")},
        {R"(^time_unit: (i|ms|B)$|^Massif arguments: |"dhatFileVersion")",
         Tr::tr("it is a Valgrind Massif or DHAT heap profile, which cannot be converted. Record the program instead:"),
         "emberscope-cli record --question memory PROGRAM"},
        {R"(\Av [0-9a-f]+ \d+\s+x )", Tr::tr("it is raw heaptrack data. Convert it on the machine that recorded it:"),
         "zstd -dcf FILE | /usr/lib/heaptrack/libexec/heaptrack_interpret | zstd > heap.zst"},
        {R"(^(MOST CALLS TO ALLOCATION FUNCTIONS|PEAK MEMORY CONSUMERS)$|\Areading file ".*" - please wait)",
         Tr::tr("it is a heaptrack text report, which omits most call stacks. Open the original data file.")},
        {R"(\Agmon\x00*\x01|^Flat profile:$)",
         Tr::tr("it is gprof data or a gprof report, which has no call stacks to convert. Record the program instead:"),
         "emberscope-cli record PROGRAM"},
        // The last is gperftools' CPU profile, which starts with the words 0, 3 and 0, of either size and byte order.
        {R"(\Aheap profile: +\d|\A--- (contention|mutex|heap|thread|growth)z?\b|\A\x00{4,15}\x03\x00{4})",
         Tr::tr("it is in a legacy pprof format, as written by gperftools and Go’s “debug=1”. Convert it with:"),
         "go tool pprof -proto PROGRAM FILE > out.pb.gz"},
        {R"(\Aheap_v2/\d)", Tr::tr("it is a jemalloc heap profile, in a legacy pprof format. Convert it with:"),
         "jeprof --collapsed PROGRAM FILE > out.folded"},
        {R"(^ +flat +flat% +sum% |^PeriodType: |^-{11}\+-{40,}$)",
         Tr::tr("it is a pprof text report. Open the original profile, or the output of “pprof -proto”.")},
    };
}

std::vector<ForeignFormat> formatsOfRuntimes() {
    return {
        {R"(\AFLR\x00|^jdk\.\w+ \{$|\A\{\s*"recording": *\{\s*"events")",
         Tr::tr("it is Java Flight Recorder (JFR) data. Convert the .jfr file with:"),
         "jfr print --json --events jdk.ExecutionSample --stack-depth 2048 FILE | jq -r '.recording.events[].values"
         R"(.stackTrace.frames // empty | reverse | map(.method | .type.name + "." + .name) | join(";") + " 1"')"
         " > out.folded"},
        {R"(^Full thread dump |^ +java\.lang\.Thread\.State: )",
         Tr::tr("it is a Java thread dump, as printed by jstack. Fold its stacks with this FlameGraph script:"),
         "stackcollapse-jstack.pl FILE > out.folded"},
        {R"(\Ago 1\.\d+ trace\x00)", Tr::tr("it is a Go execution trace. Extract a wait profile from it with:"),
         "go tool trace -pprof=sync FILE > out.pb.gz"},
        {R"(\Av8-version,\d)", Tr::tr("it is a V8 log, as written by “node --prof”. Record a .cpuprofile instead:"),
         "node --cpu-prof SCRIPT"},
        {R"(\A\W*"traceEvents"|\A\s*[[{][\s\S]*("traceEvents"\s*:|"ph"\s*:\s*"[A-Za-z]"))",
         Tr::tr("it is a Chrome JSON trace. Open it in speedscope, choose Export, and open the exported file here.")},
        {R"(\A\s*\{[\s\S]*"head"\s*:\s*\{\s*"(callFrame|functionName)\")",
         Tr::tr("it is a Chrome or Node heap profile or legacy CPU profile, in JSON. Open it in speedscope, choose "
                "Export, and open the exported file here.")},
        {R"(\A\xdc\xdfJSLB)",
         Tr::tr("it is the Firefox Profiler’s binary format (JSLB). Have samply write JSON instead:"),
         "samply record -o profile.json.gz PROGRAM"},
        {R"(\A\s*\{\s*"string_table"\s*:\s*\[\s*"UNKNOWN")",
         Tr::tr("it contains the symbols of a samply profile. Open the profile beside it.")},
        {R"(\A\s*\{[\s\S]*"meta"\s*:\s*\{[\s\S]*"(stackwalk|stackTable)\")",
         Tr::tr("it is a Gecko JSON profile from Firefox. Convert it with:"),
         "zcat -f FILE | jq -r 'recurse(.processes[]?) | .threads[] | . as $t | .samples.data[][0] | values "
         "| [recurse($t.stackTable.data[.][0]; . != null) "
         "| $t.stringTable[$t.frameTable.data[$t.stackTable.data[.][1]][0]]] "
         R"(| reverse | join(";") + " 1"' > out.folded)"},
        {R"(\A[{\xfb][)\xa9]\x03|^ +ncalls +tottime +percall )",
         Tr::tr("it is Python cProfile output, which has no call stacks to convert. Record the program instead:"),
         "py-spy record --format raw -o out.folded -- python SCRIPT"},
    };
}

std::vector<ForeignFormat> formatsOfOtherFiles() {
    return {
        {R"(\A\s*(<[?!][^>]*>\s*)*<svg\b)",
         Tr::tr("it is an SVG image. Open the recording or folded stacks it was generated from.")},
        {R"((?i)\A\s*(<[?!][^>]*>\s*)*<(!doctype html|html)\b)",
         Tr::tr("it is an HTML page. Open the recording or folded stacks it was generated from.")},
        {R"(\A\x7fELF)", Tr::tr("it is an ELF file, such as a program or a core dump. To profile a program, run:"),
         "emberscope-cli record PROGRAM"},
        {R"(\A(PK\x03\x04|BZh\d1AY|\x04\x22\x4d\x18|7z\xbc\xaf|[\s\S]{257}ustar[\x00 ][ 0]))",
         Tr::tr("it is a tar, zip, 7z, bzip2 or lz4 archive. Extract it first.")},
        {R"(\A(\xff\xfe|\xfe\xff))", Tr::tr("it is UTF-16 text. Convert it to UTF-8 with:"),
         "iconv -f UTF-16 -t UTF-8 FILE > out.txt"},
        {R"(\A[^\n\r\x00]*+\r[^\n\x00]++\z)", Tr::tr("it has CR line endings, without LF. Convert it with:"),
         R"(tr '\r' '\n' < FILE > out.txt)"},
        {R"(^# TYPE [\w:]+ (counter|gauge|histogram|summary|untyped)$)",
         Tr::tr("it contains Prometheus metrics, not a profile.")},
    };
}

// These signatures are weak, and are tried only after every reader has declined.
std::vector<ForeignFormat> vagueFormats() {
    return {
        {R"(\A\s*(\{\s*"|\[\s*[[{"]))",
         Tr::tr("it is JSON, but not a speedscope, Firefox Profiler or .cpuprofile file.")},
        statText(likelyStatMark),
        {R"(\A\s*<\?xml )", Tr::tr("it is XML, not a profile.")},
        {R"(\A(.*\S,\S.*\s+){2})",
         Tr::tr("it is a CSV table, not a profile. Folded stacks have a space before each count: “main;parse 42”.")}};
}

std::optional<Error> refusalAmong(const std::vector<ForeignFormat>& formats, Bytes start) {
    const std::string_view bytes = withoutByteOrderMark(asText(start));
    const QString text = QString::fromLatin1(QByteArrayView(bytes));
    for (const ForeignFormat& format : formats) {
        if (hasMark(text, format.mark))
            return Error(format.command ? format.refusal + "\n  " + format.command : format.refusal);
    }
    return std::nullopt;
}

}  // namespace

void refuseIfForeign(Bytes start) {
    // Images, web pages and programs go first, since they can contain any other signature.
    for (const auto formats : {formatsOfOtherFiles, formatsOfRuntimes, formatsOfNativeProfilers, formatsOfTracers}) {
        if (const std::optional<Error> refusal = refusalAmong(formats(), start))
            throw Error(*refusal);
    }
}

Error notAProfile(Bytes start) {
    return refusalAmong(vagueFormats(), start)
        .value_or(Error(Tr::tr("unrecognised format: expected perf.data, .ember, pprof, heaptrack data, speedscope, "
                               ".cpuprofile or Firefox Profiler JSON, or UTF-8 text with "
                               "perf script output, folded stacks or a goroutine dump")));
}

Error statRecordRefusal() {
    return Error(Tr::tr("it contains counts from perf stat record, which only perf can print. Read them with:") +
                 "\n  " + statReportCommand);
}

bool looksLikeStatText(const QString& text) {
    const std::string bytes = text.toStdString();
    return hasMark(text, sureStatMark) ||
           (hasMark(text, likelyStatMark) && !looksLikeScript(asBytes(bytes)) && !looksLikeFolded(asBytes(bytes)));
}

}  // namespace ember
