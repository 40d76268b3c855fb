#include "core/capture/host/this_machine.h"
#include "core/features/events/catalogue_text.h"
#include "core/features/events/descriptions.h"
#include "core/features/events/event_search.h"
#include "core/features/events/perf_list.h"
#include "core/heap/heap_event.h"
#include "core/table/event_names.h"
#include "tests/support/glossary.h"
#include "tests/support/real_perf.h"
#include "tests/support/test.h"
#include "tests/support/workshop.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace ember {
namespace {

using Privilege = Machine::Privilege;

// Every object that has a text in any language.
QList<QJsonObject> textsIn(const QJsonValue& root) {
    QList<QJsonObject> texts;
    for (QList<QJsonValue> open{root}; !open.isEmpty();) {
        const QJsonValue value = open.takeLast();
        const QJsonObject object = value.toObject();
        if (std::ranges::any_of(languages, [&](Language language) { return object.contains(codeOf(language)); }))
            texts.append(object);
        for (const QJsonValue member : object)
            open.append(member);
        for (const QJsonValue item : value.toArray())
            open.append(item);
    }
    return texts;
}

Machine tracingMachine() {
    return {
        .privilege = Privilege::WholeCpus,
        .cpuId = "GenuineIntel-6",
        .genericEvents = {"cpu-cycles", "cpu-clock", "context-switches"},
        .pmus = {{"power", {{}, {{"energy-pkg", "event=0x02"}}, true}}, {"cpu", {{}, {{"cpu-cycles", "event=0x3c"}}}}},
        .tracefs = Machine::Tracefs::Readable,
        .tracepoints = {{"sched:sched_switch", {"new_field"}},
                        {"sched:unheard_of", {}},
                        {"syscalls:sys_exit_novel", {}},
                        {"kprobes:aegis_sys_execve", {}},
                        {"probe_app:done", {}}},
        .probeDefinitions = {"p:kprobes/aegis_sys_execve __x64_sys_execve+4 a=%di",
                             "r10:probe_app/done /opt/a:b:0x11a0"},
        .hasPerf = true};
}

}  // namespace

class CatalogueTest : public QObject {
    Q_OBJECT

private slots:
    void everyTextIsInEveryLanguageAndFollowsTheGlossary() {
        qsizetype count = 0;
        for (QDirIterator files(EMBER_SOURCE_DIR "/resources/events", QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            QFile file(files.next());
            QVERIFY(file.open(QFile::ReadOnly));
            const QJsonObject content = QJsonDocument::fromJson(file.readAll()).object();
            QVERIFY2(content.size() == 1 || std::ranges::count(categoryWords, content["category"].toString()) == 1,
                     qPrintable(file.fileName()));
            for (const QJsonObject& texts : textsIn(content)) {
                for (const Language language : languages) {
                    const QString text = texts[codeOf(language)].toString();
                    QVERIFY2(!text.isEmpty() && foreignWordIn(text, language).isEmpty(), QJsonDocument(texts).toJson());
                }
                ++count;
            }
        }
        QVERIFY(count > 1000);
    }

    void everyEventAndGroupHasADescriptionOfItsOwn() {
        const Descriptions& descriptions = Descriptions::builtIn();
        QSet<QString> seen;
        for (const EventInfo& event : descriptions.events()) {
            for (const QString& text : event.what.byLanguage) {
                QVERIFY2(!text.isEmpty() && !text.contains("%1") && !text.contains("%2") && !seen.contains(text),
                         qPrintable(event.name));
            }
            seen += QSet(event.what.byLanguage.begin(), event.what.byLanguage.end());
            // A deeper top-down node has a formula for each family of CPUs.
            QVERIFY2(event.category != Category::Metric || event.name.startsWith("tma_") || !event.formula.isEmpty(),
                     qPrintable(event.name));
            QVERIFY(!descriptions.about(event.category).isEmpty());
            for (const QString& group : event.groups) {
                QVERIFY2(!descriptions.titleOf(event.category, group).isEmpty(), qPrintable(group));
                if (event.category == Category::Tracepoint || event.category == Category::Metric)
                    QVERIFY2(!descriptions.about(event.category, group).isEmpty(), qPrintable(group));
            }
        }
    }

    void theBestMatchComesFirstInAnyLanguage_data() {
        QTest::addColumn<QString>("best");
        for (const auto& [words, best] : {std::pair{"缺页", "page-faults"},
                                          {"cache miss", "cache-misses"},
                                          {"上下文切換", "context-switches"},
                                          {"上下文切换", "context-switches"},
                                          {"主缺页", "major-faults"},
                                          {"页面错误", "page-faults"},
                                          {"缓存缺失", "cache-misses"},
                                          {"cache缺失", "cache-misses"},
                                          {"tma_dram_bound", "tma_dram_bound"},
                                          {"l1d_cache_refill", "L1D_CACHE_REFILL"},
                                          {"分頁錯誤", "page-faults"},
                                          {"缓存未命中", "cache-misses"},
                                          {"cs", "context-switches"},
                                          {"cycles", "cpu-cycles"},
                                          {"sched switch", "sched:sched_switch"},
                                          {"ipc", "IPC"},
                                          {"LLC-load-misses", "LLC-load-misses"},
                                          {"page fault", "page-faults"}})
            QTest::newRow(words) << QString(best);
    }

    void theBestMatchComesFirstInAnyLanguage() {
        static const Catalogue catalogue;
        static const EventSearch search(catalogue.events());
        QTEST(catalogue.events()[search.find(QTest::currentDataTag()).at(0)].name, "best");
        QVERIFY(search.find(QString(QTest::currentDataTag()) + " qqqq").empty());
    }

    void theWordsOfTutorialsFindTheirEvents() {
        const Catalogue catalogue;
        const EventSearch search(catalogue.events());
        for (const auto& [words, part] : {std::pair{"内存压缩", "compaction"}, {"索引节点", "inode"}})
            QVERIFY2(catalogue.events()[search.find(words).at(0)].name.contains(part), words);
        for (const QStringList& words : Descriptions::builtIn().synonyms())
            QVERIFY2(!search.find(words.back()).empty(), qPrintable(words.back()));
    }

    void aGoalIsToldFromAnEventsName() {
        for (const auto& [words, question] : {std::pair{"Memory leaks", "memory"},
                                              {"排查内存泄漏", "memory"},
                                              {"lock", "waiting"},
                                              {"very slow disk", "waiting"},
                                              {"slow", "cpu"},
                                              {"lock:contention_begin", ""},
                                              {"cpu-clock", ""},
                                              {"", ""}})
            QCOMPARE(goalOf(words) ? goalOf(words)->question : "", question);
    }

    void theMachinesEventsJoinOurs() {
        const Catalogue catalogue(tracingMachine());
        QCOMPARE(catalogue.find("sched:sched_switch")->fields, QStringList{"new_field"});
        QCOMPARE(catalogue.find("sched:unheard_of")->author, EventInfo::Author::Nobody);
        QCOMPARE(catalogue.find("sched:unheard_of")->what.in(),
                 Descriptions::builtIn().about(Category::Tracepoint, "sched").in());
        QVERIFY(catalogue.find("syscalls:sys_exit_novel")->what.in(Language::TraditionalChinese).contains("novel"));
        QVERIFY(catalogue.find("kprobes:aegis_sys_execve")->what.in().endsWith("reaches __x64_sys_execve+4."));
        QVERIFY(catalogue.find("probe_app:done")->what.in().endsWith("offset 0x11a0 of /opt/a:b returns."));
        QCOMPARE(catalogue.find("probe_app:done")->category, Category::Probe);
        QVERIFY(!catalogue.find("cpu/cpu-cycles/") && !catalogue.find("power/energy-pkg/")->canBeSampled);
    }

    void whatCannotBeCountedHasItsReason() {
        using enum Unavailability;
        const auto lacksOn = [](const Machine& machine) {
            const Catalogue catalogue(machine);
            QList<Unavailability> lacks;
            for (const char* name : {"cpu-clock", "cs", "cycles", "LLC-loads", "sched:sched_switch", "ext4:ext4_forget",
                                     "power/energy-pkg/", "r0729", "IPC"})
                lacks.append(catalogue.find(name)->unavailability);
            return lacks;
        };
        Machine machine = tracingMachine();
        QCOMPARE(lacksOn(machine),
                 (QList{None, None, None, NotOnThisCpu, None, NotInThisKernel, None, NotOnThisCpu, NotOnThisCpu}));
        machine.privilege = Privilege::UserCode;
        machine.cpuId = "AuthenticAMD-25";
        machine.hasPerf = false;
        QCOMPARE(lacksOn(machine), (QList{None, NeedsKernelMode, None, NotOnThisCpu, NeedsKernelMode, NotInThisKernel,
                                          NeedsWholeCpus, None, NoPerf}));
        for (const char* otherZen : {"AuthenticAMD-23", "AuthenticAMD-26"}) {
            machine.cpuId = otherZen;
            QCOMPARE(Catalogue(machine).find("r0729")->unavailability, NotOnThisCpu);
        }
        machine.genericEvents.remove("cpu-cycles");
        machine.tracefs = Machine::Tracefs::Unreadable;
        QCOMPARE(lacksOn(machine), (QList{None, NeedsKernelMode, NoCounters, NoCounters, TracefsUnreadable,
                                          TracefsUnreadable, NeedsWholeCpus, NoCounters, NoCounters}));
        QCOMPARE(lacksOn({}), QList<Unavailability>(9, Forbidden));
    }

    // perf is told that it has a Skylake, whose events are compiled into it.
    void theRealPerfListsVendorEventsAndMetrics() {
        if (QSysInfo::currentCpuArchitecture() != "x86_64")
            QSKIP("Only perf for x86 knows a Skylake.");
        const Workshop workshop(R"(cpu=bus/event_source/devices/cpu; mkdir -p $cpu/format; echo 4 >$cpu/type
            for term in event:0-7 umask:8-15 edge:18 any:21 inv:23 cmask:24-31; do echo config:${term#*:} >$cpu/format/${term%:*}; done)");
        qputenv("SYSFS_PATH", workshop.path().c_str());
        qputenv("PERF_CPUID", "GenuineIntel-6-55-4");
        Machine machine = tracingMachine();
        machine.pmus.clear();
        machine.listedByPerf = askPerfForEvents(Progress());
        qunsetenv("SYSFS_PATH");
        qunsetenv("PERF_CPUID");

        const Catalogue catalogue(machine);
        const EventInfo& ours = *catalogue.find("uops_issued.any");
        QVERIFY(ours.author == EventInfo::Author::Us && ours.unavailability == Unavailability::None &&
                ours.encoding.contains("event=0xe"));
        const EventInfo& theirs = *catalogue.find("l2_rqsts.all_pf");
        QVERIFY(theirs.author == EventInfo::Author::Perf && theirs.groups == QStringList{"cache"});
        QCOMPARE(theirs.what.in(Language::SimplifiedChinese),
                 "Requests from the L1/L2/L3 hardware prefetchers or Load software prefetches");
        QVERIFY(catalogue.find("tma_dram_bound")->formula.contains("STALLS_L3_MISS"));
        QVERIFY(catalogue.find("tma_dram_bound")->groups.contains("MemoryBound"));
        QCOMPARE(explainEvents("r010e", catalogue).at(0).known, &ours);
    }

    void bothFormsOfPerfListGiveTheSame() {
        const QByteArray json = R"([{"Unit": "cpu", "EventName": "cs", "EventType": "Software event"},
            {"Topic": "tool", "EventName": "duration_time"},
            {"Topic": "virtual memory", "EventName": "a.b", "BriefDescription": "One [sic] two", "Encoding": "cpu/event=1/"},
            {"EventName": "sdt_x:y", "EventType": "SDT event"},
            {"MetricGroup": "G", "MetricName": "m", "MetricExpr": "a / b", "BriefDescription": "Ratio"}])";
        const QByteArray text =
            "  cs OR context-switches     [Software event]\n\ntool:\n  duration_time\n       [Wall clock]\n\n"
            "virtual memory:\n  a.b    \n       [One [sic]\n        two]\n        cpu/event=1/ \n"
            "  rNNN   [Raw event descriptor]\n       [(see 'man perf-list')]\n  sdt_x:y@/lib(ab)[SDT event]\n\n"
            "Metric Groups:\n\nG: [A group]\n  m\n       [Ratio]\n       [a /\n        b]\n       [m > 1]\n";
        for (const QByteArray& output : {json, text}) {
            QStringList events;
            for (const EventInfo& event : parsePerfList(output).value_or(std::vector<EventInfo>()))
                events << QStringList{event.name, event.groups.join(' '), event.what.in(),
                                      event.encoding + event.formula}
                              .join('|');
            QCOMPARE(events, (QStringList{"a.b|virtual memory|One [sic] two|cpu/event=1/", "sdt_x:y|sdt_x||",
                                          "m|G|Ratio|a / b"}));
        }
        QVERIFY(!parsePerfList("[{\"EventName\": "));
    }

    void eachEventOfAHeapIsDescribedAndHasATitle() {
        using enum HeapMeasure;
        for (const MemoryKind kind : {MemoryKind::Heap, MemoryKind::Mapped}) {
            for (const HeapMeasure measure : {Allocated, Allocations, Peak, Leaked, Temporary, Freed, Growth}) {
                const HeapEvent event{kind, measure};
                const bool exists = kind == MemoryKind::Heap || event.unit() == Unit::Memory;
                QCOMPARE(!describeRecordedEvent(event.name()).isEmpty(), exists);
                QCOMPARE(eventTitle({.name = event.name()}).toStdString() != event.name(), exists);
            }
        }
    }

    void thisMachineHasItsClock() {
        SKIP_UNLESS_RECORDING_IS_ALLOWED();
        const Catalogue catalogue(probeMachine());
        QCOMPARE(catalogue.find("cpu-clock")->unavailability, Unavailability::None);
        QCOMPARE(catalogue.find("cycles")->unavailability == Unavailability::NoCounters,
                 !catalogue.machine().hasCounters());
        QVERIFY(catalogue.find("sched:sched_switch")->fields.join(' ').startsWith("prev_comm prev_pid"));
    }

    void aRecordedNameFindsItsDescriptionThroughModifiersAndTerms() {
        const QString cycles = Descriptions::builtIn().find("cycles").value_or(EventInfo()).what.in();
        for (const char* name :
             {"cycles", "cycles:ppp", "cycles/period=9/u", "cpu_core/cycles:Pu/", "cpu_atom/cycles/P"})
            QCOMPARE(describeRecordedEvent(name), cycles);
        for (const char* name : {"msr/tsc/", "xfs:xfs_irele", "uops_issued.any:u", "sched:sched_switch"})
            QVERIFY2(!describeRecordedEvent(name).isEmpty(), name);
        for (const char* name : {"", "my own <b>", "r0729"})
            QVERIFY2(describeRecordedEvent(name).isEmpty(), name);
    }
};

EMBER_TEST(CatalogueTest)

}  // namespace ember

#include "catalogue_test.moc"
