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
    return {mark, Tr::tr("it holds the counts of perf stat, and no samples. Read it with:"),
            "emberscope-cli stat --input FILE"};
}

std::vector<ForeignFormat> formatsOfTracers() {
    return {
        statText(sureStatMark),
        {R"(\A\s*CPU +THREAD +VAL +ENA +RUN )",
         Tr::tr("it is perf script’s listing of the counts of perf stat record. Read the file of counts with:"),
         statReportCommand},
        {R"(^# (Samples: .* of events? '|Overhead  |Children  |Baseline  )|^ Percent\s+\|\s+Source code|)"
         R"(^ +\d+[.,]\d\d% .* \[[.kgu]\] |^0x[0-9a-f]+(@\S+)? \[0x[0-9a-f]+\]: event: |"linux-perf-json-version")",
         Tr::tr("it is the output of perf report, diff, annotate or data convert. Open the perf.data itself, or the "
                "text that this writes:"),
         "perf script -i perf.data > out.txt"},
        {R"(\A# tracer: |\A(version = \d+\s+)?cpus=\d+$|-\d+ +(\( *[\d-]+\) )?\[\d{3}\] [.dXbD][.\w]{3,4} +\d+\.\d+: |)"
         R"(\A\x17\x08\x44tracing)",
         Tr::tr("it is a trace of ftrace or trace-cmd, which cannot be converted. Record the same tracepoints with:"),
         "emberscope-cli record -a -e TRACEPOINT"},
        {R"(^CPU +ID +FUNCTION:NAME|^[ \t]+[\w.+-]+`[^\s`;]+$)",
         Tr::tr("it is DTrace’s output. Fold its stacks with FlameGraph’s script:"),
         "stackcollapse.pl FILE > out.folded"},
        {R"(^Attach(ing|ed) \d+ probes?\b|^@\w*\[(.*, ?)?$|^@\w*\[.*\]: \d+$)",
         Tr::tr("it is bpftrace’s output. Fold its stacks with FlameGraph’s script:"),
         "stackcollapse-bpftrace.pl FILE > out.folded"},
        {R"(^    - {10,}\S.* \(\d+\)$)",
         Tr::tr("it is the output of one of BCC’s tools. Run that with “-f”, which prints folded stacks.")},
        {R"(^#\d+ +0x[0-9a-f]+ in \S)", Tr::tr("it holds gdb’s backtraces. Fold them with FlameGraph’s script:"),
         "stackcollapse-gdb.pl FILE > out.folded"},
    };
}

std::vector<ForeignFormat> formatsOfNativeProfilers() {
    return {
        {R"(\A# callgrind format|^events: \w.*\s+(^(summary|totals|positions|event): .*\s+)*^(fl|fn|ob)=)",
         Tr::tr("it is a callgrind or cachegrind profile, which has no stacks. KCachegrind shows all of it. Its self "
                "costs can be converted with:"),
         "callgrind_annotate --auto=no --threshold=100 --show-percs=no FILE | awk '/^ *[0-9,]+ .*:/ "
         R"({ n = $1; gsub(/,/, "", n); sub(/^[^:]*:/, ""); sub(/ \[[^]]*\]$/, ""); print $0 ";", n }' > out.folded)"},
        {R"(^Events recorded: )",
         Tr::tr("it is a report of a callgrind or cachegrind profile, and has no stacks. Open that profile to learn "
                "how to convert it.")},
        {R"(^time_unit: (i|ms|B)$|^Massif arguments: |"dhatFileVersion")",
         Tr::tr("it is a heap profile of Valgrind’s Massif or DHAT, which cannot be converted. Record with heaptrack "
                "instead:"),
         "heaptrack -o heap PROGRAM && heaptrack_print heap.zst --flamegraph-cost-type peak -F out.folded"},
        {R"(\Av [0-9a-f]+ \d+\nx )", Tr::tr("it is heaptrack’s raw data. Convert it on the machine that recorded it:"),
         "zstd -dcf FILE | /usr/lib/heaptrack/libexec/heaptrack_interpret | gzip > heap.gz && "
         "heaptrack_print heap.gz --flamegraph-cost-type peak -F out.folded"},
        {R"(\Av [0-9a-f]{5,} \d+$)", Tr::tr("it is heaptrack’s data. Convert it with:"),
         "heaptrack_print FILE --flamegraph-cost-type peak -F out.folded"},
        {R"(^(MOST CALLS TO ALLOCATION FUNCTIONS|PEAK MEMORY CONSUMERS)$|\Areading file ".*" - please wait)",
         Tr::tr("it is heaptrack’s printed report, which leaves out most stacks. Convert the data behind it with:"),
         "heaptrack_print heaptrack.zst --flamegraph-cost-type peak -F out.folded"},
        {R"(\Agmon\x00*\x01|^Flat profile:$)",
         Tr::tr("it is gprof’s data or report, which has no stacks to convert. Record the program instead:"),
         "emberscope-cli record PROGRAM"},
        // The last is gperftools' CPU profile, which starts with the words 0, 3 and 0, of either size and byte order.
        {R"(\Aheap profile: +\d|\A--- (contention|mutex|heap|thread|growth)z?\b|\A\x00{4,15}\x03\x00{4})",
         Tr::tr("it is in a legacy pprof format, as gperftools and Go’s “debug=1” write. Convert it with:"),
         "go tool pprof -proto PROGRAM FILE > out.pb.gz"},
        {R"(\Aheap_v2/\d)", Tr::tr("it is jemalloc’s heap profile, a legacy pprof format. Convert it with:"),
         "jeprof --collapsed PROGRAM FILE > out.folded"},
        {R"(^ +flat +flat% +sum% |^PeriodType: |^-{11}\+-{40,}$)",
         Tr::tr("it is a report that pprof printed. Open the profile itself, or what “pprof -proto” writes.")},
    };
}

std::vector<ForeignFormat> formatsOfRuntimes() {
    return {
        {R"(\AFLR\x00|^jdk\.\w+ \{$|\A\{\s*"recording": *\{\s*"events")",
         Tr::tr("it comes from Java Flight Recorder (JFR). Convert the .jfr file with:"),
         "jfr print --json --events jdk.ExecutionSample --stack-depth 2048 FILE | jq -r '.recording.events[].values"
         R"(.stackTrace.frames // empty | reverse | map(.method | .type.name + "." + .name) | join(";") + " 1"')"
         " > out.folded"},
        {R"(^Full thread dump |^ +java\.lang\.Thread\.State: )",
         Tr::tr("it is a Java thread dump, as jstack prints. Fold its stacks with FlameGraph’s script:"),
         "stackcollapse-jstack.pl FILE > out.folded"},
        {R"(\Ago 1\.\d+ trace\x00)", Tr::tr("it is a Go execution trace. Take a profile of its waits from it with:"),
         "go tool trace -pprof=sync FILE > out.pb.gz"},
        {R"(\Av8-version,\d)", Tr::tr("it is V8’s log, as “node --prof” writes. Record a .cpuprofile instead:"),
         "node --cpu-prof SCRIPT"},
        {R"(\A\W*"traceEvents"|\A\s*[[{][\s\S]*("traceEvents"\s*:|"ph"\s*:\s*"[A-Za-z]"))",
         Tr::tr("it is a Chrome trace in JSON. Open it in speedscope, choose Export, and open that file here.")},
        {R"(\A\s*\{[\s\S]*"head"\s*:\s*\{\s*"(callFrame|functionName)\")",
         Tr::tr("it is a heap profile or an old CPU profile of Chrome or Node, in JSON. Open it in speedscope, choose "
                "Export, and open that file here.")},
        {R"(\A\s*\{[\s\S]*"preprocessedProfileVersion")",
         Tr::tr("it is the Firefox Profiler’s JSON, as samply writes too. Convert it with:"),
         "zcat -f FILE | jq -r '.shared as $s | .threads[] | ($s + .) as $t | .samples as $m | range($m.length) as $i "
         "| $m.stack[$i] | values | [recurse(. as $k | $t.stackTable "
         "| .prefix[$k] // (.prefixOffset[$k] | select(. > 0) | $k - .)) "
         "| $t.stringArray[$t.funcTable.name[$t.frameTable.func[$t.stackTable.frame[.]]]]] "
         R"x(| reverse | join(";") + " \($m.weight[$i] // 1)"' > out.folded)x"},
        {R"(\A\s*\{[\s\S]*"meta"\s*:\s*\{[\s\S]*"(stackwalk|stackTable)\")",
         Tr::tr("it is a Gecko profile, the JSON that Firefox writes. Convert it with:"),
         "zcat -f FILE | jq -r 'recurse(.processes[]?) | .threads[] | . as $t | .samples.data[][0] | values "
         "| [recurse($t.stackTable.data[.][0]; . != null) "
         "| $t.stringTable[$t.frameTable.data[$t.stackTable.data[.][1]][0]]] "
         R"(| reverse | join(";") + " 1"' > out.folded)"},
        {R"(\A[{\xfb][)\xa9]\x03|^ +ncalls +tottime +percall )",
         Tr::tr("it comes from Python’s cProfile, which has no stacks to convert. Record the program instead:"),
         "py-spy record --format raw -o out.folded -- python SCRIPT"},
    };
}

std::vector<ForeignFormat> formatsOfOtherFiles() {
    return {
        {R"(\A\s*(<[?!][^>]*>\s*)*<svg\b)",
         Tr::tr("it is an SVG picture. Open the recording or the folded stacks that it was drawn from.")},
        {R"((?i)\A\s*(<[?!][^>]*>\s*)*<(!doctype html|html)\b)",
         Tr::tr("it is an HTML page. Open the recording or the folded stacks that it was made from.")},
        {R"(\A\x7fELF)", Tr::tr("it is an ELF file, such as a program or a core dump. To profile a program, run:"),
         "emberscope-cli record PROGRAM"},
        {R"(\A(PK\x03\x04|BZh\d1AY|\x04\x22\x4d\x18|7z\xbc\xaf|[\s\S]{257}ustar[\x00 ][ 0]))",
         Tr::tr("it is a tar, zip, 7z, bzip2 or lz4 archive. Unpack it first.")},
        {R"(\A(\xff\xfe|\xfe\xff))", Tr::tr("it is text in UTF-16. Convert it to UTF-8 with:"),
         "iconv -f UTF-16 -t UTF-8 FILE > out.txt"},
        {R"(\A[^\n\r\x00]*+\r[^\n\x00]++\z)",
         Tr::tr("its lines end in a carriage return without a line feed. Convert it with:"),
         R"(tr '\r' '\n' < FILE > out.txt)"},
        {R"(^# TYPE [\w:]+ (counter|gauge|histogram|summary|untyped)$)",
         Tr::tr("it holds metrics for Prometheus, and is not a profile.")},
    };
}

// These signatures are weak, and are tried only after every reader has declined.
std::vector<ForeignFormat> vagueFormats() {
    return {{R"(\A\s*(\{\s*"|\[\s*[[{"]))",
             Tr::tr("it is JSON, but not a profile in speedscope’s format nor a .cpuprofile.")},
            statText(likelyStatMark),
            {R"(\A\s*<\?xml )", Tr::tr("it is XML, and not a profile.")},
            {R"(\A(.*\S,\S.*\s+){2})",
             Tr::tr("it is a table in CSV, and not a profile. Folded stacks have a blank before each count: "
                    "“main;parse 42”.")}};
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
        .value_or(Error(Tr::tr("it is not a profile: not perf.data, .ember, pprof, speedscope or .cpuprofile, nor perf "
                               "script’s text, folded stacks or a goroutine dump in UTF-8")));
}

Error statRecordRefusal() {
    return Error(Tr::tr("it holds the counts of perf stat record, which only perf can print. Read them with:") +
                 "\n  " + statReportCommand);
}

bool looksLikeStatText(const QString& text) {
    const std::string bytes = text.toStdString();
    return hasMark(text, sureStatMark) ||
           (hasMark(text, likelyStatMark) && !looksLikeScript(asBytes(bytes)) && !looksLikeFolded(asBytes(bytes)));
}

}  // namespace ember
