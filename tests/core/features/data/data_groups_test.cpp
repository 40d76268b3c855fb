#include "core/features/data/data_report.h"
#include "core/table/mapped.h"
#include "tests/support/perf_data_builder.h"
#include "tests/support/test.h"

#include <linux/perf_event.h>
#include <sys/mman.h>

namespace ember {
namespace {

constexpr std::uint64_t loadOp = PERF_MEM_S(OP, LOAD);
constexpr std::uint64_t storeOp = PERF_MEM_S(OP, STORE);
constexpr std::uint64_t levelHit = PERF_MEM_S(LVL, HIT);
constexpr std::uint64_t remoteBit = PERF_MEM_S(REMOTE, REMOTE);
constexpr std::uint64_t fromL1 = loadOp | levelHit | PERF_MEM_S(LVL, L1);
constexpr std::uint64_t fromOtherCore = loadOp | levelHit | PERF_MEM_S(LVL, L3) | PERF_MEM_S(SNOOP, HITM);

struct TestAccess {
    std::uint64_t address = 0;
    std::uint64_t source = loadOp;
    Pid tid = 100;  // its process is the hundred below
    std::uint64_t weight = 0;
};

// A recording as `perf mem record` makes it.
class AccessFile {
public:
    explicit AccessFile(std::endian order = std::endian::little, SampleField latency = SampleField::LatencyStruct)
        : builder(order) {
        using Field = SampleField;
        builder.event({.name = "mem-loads",
                       .fields = bitsOf(Field::Identifier, Field::Ip, Field::Tid, Field::Time, Field::Address,
                                        Field::CallChain, latency, Field::DataSource)});
    }

    AccessFile& map(Pid pid, std::uint64_t start, const char* path, std::uint64_t sharedInode = 0,
                    std::uint64_t offset = 0, std::uint64_t length = 0x2000) {
        WireWriter body = builder.writer();
        body.u32(pid).u32(pid).words({start, length, offset, 0, sharedInode, 0});
        body.u32(PROT_READ | PROT_WRITE).u32(sharedInode == 0 ? MAP_PRIVATE : MAP_SHARED).padded(path);
        builder.kernelRecord(RecordType::Mmap2, PERF_RECORD_MISC_USER | PERF_RECORD_MISC_MMAP_DATA, body.bytes,
                             builder.nextTime());
        return *this;
    }

    AccessFile& add(const std::vector<TestAccess>& accesses, int rounds = 1) {
        for (; rounds > 0; --rounds) {
            for (const TestAccess& access : accesses) {
                WireWriter body = builder.writer();
                body.words({11, 0x1010}).u32(access.tid / 100 * 100).u32(access.tid);
                body.words({builder.nextTime(), access.address, 1, 0x1010, access.weight, access.source});
                builder.record(RecordType::Sample, PERF_RECORD_MISC_USER, body.bytes);
            }
        }
        return *this;
    }

    // Each row's name and samples; with `more`, whatever that adds.
    QString rows(DataGrouping grouping, const std::function<QString(const DataGroup&)>& more = {}, Filter filter = {}) {
        const Profile profile(loadBytes(builder.file()), std::move(filter));
        const DataGroups& groups = DataGroups::of(profile, grouping, Progress());
        return mapped(groups.all(),
                      [&](const DataGroup& group) {
                          return QString("%1 %2%3")
                              .arg(groups.nameOf(group).c_str())
                              .arg(group.cost.samples)
                              .arg(more ? ' ' + more(group) : QString());
                      })
            .join("; ");
    }
    QString lines() {
        return rows(DataGrouping::CacheLine,
                    [](const DataGroup& line) { return QString(line.verdict.value_or(SharingVerdict()).word()); });
    }

    PerfDataBuilder builder;
};

QString verdictOn(const std::vector<TestAccess>& accesses, int rounds = 10) {
    return AccessFile().add(accesses, rounds).lines().section(' ', -1);
}

}  // namespace

class DataGroupsTest : public QObject {
    Q_OBJECT
private slots:
    void levelsAreReadInBothEncodings() {
        const auto textOf = [](std::uint64_t bits) { return AccessSource{bits}.text(); };
        QCOMPARE(textOf(fromL1 | PERF_MEM_S(LVLNUM, L1) | PERF_MEM_S(LOCK, LOCKED)), "load, L1 hit, locked");
        QCOMPARE(textOf(fromOtherCore | PERF_MEM_S(TLB, MISS)), "load, L3 hit, HITM, TLB miss");
        QCOMPARE(textOf(storeOp | PERF_MEM_S(LVL, MISS) | PERF_MEM_S(LVL, L1)), "store, L1 miss");
        // Skylake's remote cache has only a number; IBS in Linux 6.1 only a bit, and later both.
        QCOMPARE(textOf(loadOp | levelHit | PERF_MEM_S(LVLNUM, ANY_CACHE) | remoteBit), "load, Remote Cache hit");
        const std::uint64_t remoteRam = loadOp | levelHit | PERF_MEM_S(LVL, REM_RAM1);
        QCOMPARE(textOf(remoteRam | PERF_MEM_S(LVLNUM, NA)), "load, Remote RAM hit (1 hop)");
        QCOMPARE(textOf(remoteRam | PERF_MEM_S(LVLNUM, RAM) | remoteBit | PERF_MEM_S(HOPS, 1)),
                 "load, Remote RAM hit (1 hop)");
        QCOMPARE(textOf(loadOp | PERF_MEM_S(LVLNUM, PMEM) | PERF_MEM_S(SNOOPX, PEER)), "load, PMEM, peer");
        QVERIFY(!AccessSource{0x1e05080021}.isKnown());  // a page fault's
    }

    void latencyIsOnlyTheLowerHalfOfAWeightStruct() {
        const auto latency = [](const DataGroup& group) {
            return QString("%1/%2").arg(group.cost.latency).arg(group.cost.meanLatency());
        };
        for (const std::endian order : {std::endian::little, std::endian::big}) {
            const std::vector<TestAccess> accesses{
                {0x40, fromL1, 100, 0x7'0000'0005}, {0x40, fromL1, 100, 7}, {0x80, fromOtherCore, 100, 90}, {0, 0}};
            QCOMPARE(AccessFile(order).add(accesses).rows(DataGrouping::MemoryLevel, latency),
                     "L3 hit 1 90/90; L1 hit 2 12/6");
            QCOMPARE(AccessFile(order, SampleField::Latency)
                         .add({{0x40, fromL1, 100, 33}})
                         .rows(DataGrouping::MemoryLevel, latency),
                     "L1 hit 1 33/33");
        }
    }

    void anAddressBelongsToTheMappingOfItsTime() {
        AccessFile file;
        file.map(100, 0x10000, "/old", 0, 0, 0x6000).add({{0x12000}});
        file.map(100, 0x12000, "/new").add({{0x11fff}, {0x12000}, {0x13fff}, {0x14000}, {0x16000}});
        file.builder.fork({200, 100, 200, 100});
        file.add({{0x12000, loadOp, 200}});
        file.builder.name(200, 200, "other", true);
        file.add({{0x12000, loadOp, 200}, {0xffff888000000000}});
        QCOMPARE(file.rows(DataGrouping::Mapping), "/old 3; /new 3; [unknown] 2; [kernel] 1");
        QCOMPARE(file.rows(DataGrouping::Mapping, {}, {.steps = {ByLabel{mappingLabel, {"/new"}}}}), "/new 3");
    }

    void heapAndStackAreKnownBeforeTheKernelNamesThem() {
        AccessFile file;
        file.map(100, 0x10000, "//anon").add({{0x10000}}, 3).map(100, 0x10000, "[heap]", 0, 0, 0x4000);
        file.map(100, 0x70000, "[stack]").add({{0x6fff0}}, 2).map(100, 0x6f000, "[stack]", 0, 0, 0x3000);
        file.map(100, 0x30000, "//anon").add({{0x30000}});
        QCOMPARE(file.rows(DataGrouping::Mapping), "[heap] 3; [stack] 2; [anon] 1");
    }

    void processesShareALineOnlyInSharedMemoryAndTheKernel() {
        const auto linesOf = [](std::uint64_t inode, std::uint64_t otherInode, std::uint64_t other) {
            AccessFile file;
            file.map(100, 0x10000, "/dev/zero (deleted)", inode);
            file.map(200, other, "/dev/zero (deleted)", otherInode, 0x1000);
            return file.add({{0x11040, storeOp, 100}, {other + 0x48, storeOp, 200}}, 10).lines();
        };
        QCOMPARE(linesOf(0, 0, 0x11000), "0x11040 10 one-thread; 0x11040 10 one-thread");
        QCOMPARE(linesOf(7, 8, 0x11000), "0x11040 10 one-thread; 0x11040 10 one-thread");
        QCOMPARE(linesOf(7, 7, 0x50000), "0x11040 20 false");
        QCOMPARE(verdictOn({{0xffff888000000000, storeOp, 100}, {0xffff888000000000, loadOp, 200}}), "true");
    }

    void sharingIsJudgedByOffsetsAndWrites() {
        QCOMPARE(verdictOn({{0x40, storeOp, 101}, {0x48, loadOp, 102}}), "false");
        QCOMPARE(verdictOn({{0x40, storeOp, 101}, {0x40, loadOp, 102}}), "true");
        QCOMPARE(verdictOn({{0x40, loadOp | PERF_MEM_S(LOCK, LOCKED), 101}, {0x40, loadOp, 102}}), "true");
        QCOMPARE(verdictOn({{0x40, storeOp, 101}, {0x40, storeOp, 102}, {0x48, storeOp, 101}, {0x50, loadOp, 102}}),
                 "true-and-false");
        QCOMPARE(verdictOn({{0x40, storeOp, 101}, {0x48, loadOp, 102}}, 2), "too-few-samples");
        QCOMPARE(verdictOn({{0x40, fromOtherCore, 101}, {0x48, loadOp, 102}}), "unknown-writes");
        QCOMPARE(AccessFile().add({{0x40, loadOp, 101}, {0x48, loadOp, 102}, {0x80, storeOp}}, 10).lines(),
                 "0x40 20 read-only; 0x80 10 one-thread");
        QCOMPARE(AccessFile().add({{0x40, storeOp, 101}}, 10).add({{0x48, storeOp, 102}}, 10).lines(),
                 "0x40 20 in-turn");
    }

    void anInitializerIsNoSharerButARareWriterIs() {
        const std::vector<TestAccess> setUp{{0x40, storeOp}, {0x48, storeOp}};
        QCOMPARE(AccessFile().add(setUp).add({{0x40, storeOp, 101}, {0x48, storeOp, 102}}, 100).add(setUp).lines(),
                 "0x40 204 false");
        const std::vector<TestAccess> readers{{0x40, loadOp, 101}, {0x40, loadOp, 102}};
        QCOMPARE(AccessFile().add(readers, 50).add({{0x40, storeOp}}).add(readers, 50).lines(), "0x40 201 true");
    }

    void threadsShareOnlyIfTheirSamplesAlternate() {
        const auto inTurns = [](int turns, int length, std::uint64_t source = storeOp) {
            AccessFile file;
            for (; turns > 0; --turns)
                file.add({{0x40, storeOp, 101}}, length).add({{0x48, source, 102}}, length);
            return file.lines().section(' ', -1);
        };
        QCOMPARE(inTurns(2, 50), "in-turn");
        QCOMPARE(inTurns(10, 50), "false");          // bursts
        QCOMPARE(inTurns(10, 500), "long-turns");    // time slices of one CPU
        QCOMPARE(inTurns(1, 3), "too-few-samples");  // this order may be chance
        QCOMPARE(inTurns(1, 50, loadOp), "in-turn");
        QCOMPARE(inTurns(1, 50, fromOtherCore), "false");

        const std::vector<TestAccess> bySetUp{{0x40, storeOp}};
        QCOMPARE(AccessFile().add(bySetUp).add({{0x40, storeOp, 101}}, 300).add(bySetUp).lines(), "0x40 302 in-turn");
        QCOMPARE(AccessFile().add(bySetUp).add({{0x40, loadOp, 101}, {0x40, loadOp, 102}}, 10).lines(),
                 "0x40 21 read-only");
        QCOMPARE(AccessFile().add({{0x40, storeOp, 101}, {0x48, storeOp, 102}}, 10).add(bySetUp, 10).lines(),
                 "0x40 30 false");
    }

    void aCollectorLeavesFalseSharingFalse() {
        AccessFile file;
        for (int round = 0; round < 5; ++round)
            file.add({{0x40, storeOp, 101}, {0x48, storeOp, 102}}, 50).add({{0x40, loadOp}, {0x48, loadOp}});
        QCOMPARE(file.lines(), "0x40 510 false");
    }

    void aLineOfEachProcessHasItsOwnTitleAndIdentity() {
        AccessFile file;
        file.builder.name(100, 100, "one").name(200, 200, "two");
        const Profile profile(loadBytes(file.add({{0x40, storeOp, 100}, {0x40, storeOp, 200}}).builder.file()), {});
        const DataGroups& lines = DataGroups::of(profile, DataGrouping::CacheLine, Progress());
        QCOMPARE(mapped(lines.all(), [&](const DataGroup& line) { return titleOf(lines, line); }).join("; "),
                 "0x40 · one (100); 0x40 · two (200)");
        QVERIFY(lines.identityOf(lines.all().at(0)) != lines.identityOf(lines.all().at(1)));
    }

    void rowsWithoutANameAreExplained() {
        const auto notesOf = [](AccessFile& file, DataGrouping grouping) {
            const Profile profile(loadBytes(file.builder.file()), {});
            return notesOn(DataGroups::of(profile, grouping, Progress())).join('\n');
        };
        AccessFile file;
        QCOMPARE(file.add({{0x10000}}).rows(DataGrouping::Mapping), "[not recorded] 1");
        QVERIFY(notesOf(file, DataGrouping::Mapping).endsWith("Record with “-d”."));
        QVERIFY(notesOf(file, DataGrouping::MemoryLevel).startsWith("These samples have no memory level"));
        file.map(100, 0x10000, "//anon").add({{0x10000, fromL1}}, 3);
        QVERIFY(notesOf(file, DataGrouping::Variable).startsWith("25.0% of the accesses are in no recorded mapping"));
        QCOMPARE(notesOf(file, DataGrouping::MemoryLevel), "");
    }

    void addressesOfZeroAreNoDataAddresses() {
        AccessFile file;
        const Recording recording = loadBytes(file.add({{0, 0x1e05080021}}).builder.file());
        const SampleTable& samples = recording.events()[EventId{}].samples;
        QVERIFY(samples.dataAddress.empty() && samples.latency.empty() && samples.dataSource.empty());
        QVERIFY(errorFrom([&] { file.lines(); }).contains("add “-d”"));
    }
};

EMBER_TEST(DataGroupsTest)

}  // namespace ember

#include "data_groups_test.moc"
