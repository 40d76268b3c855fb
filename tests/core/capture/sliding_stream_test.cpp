#include "core/capture/record/sliding_stream.h"
#include "tests/support/perf_data_builder.h"
#include "tests/support/test.h"

namespace ember {
namespace {

std::string joined(const SlidingStream::Pieces& pieces) {
    std::string whole;
    for (const auto& piece : pieces)
        whole += *piece;
    return whole;
}

}  // namespace

class SlidingStreamTest : public QObject {
    Q_OBJECT
private slots:
    void oldSamplesLeaveButTheirMappingsAndNamesStay() {
        PerfDataBuilder builder;
        SlidingStream stream(2);
        for (const char byte : builder.name(100, 100, "app").map({"/a", 0x1000}).sample({.ip = 0x1001}).round().pipe())
            stream.append({&byte, 1});
        QCOMPARE(foldedOf(loadBytes(joined(stream.cut()))), {"app;[a+0x1] 1"});
        builder.takeRecords();

        std::string latest;
        for (const std::uint64_t address : {0x1002, 0x1003, 0x1004}) {
            stream.append(builder.sample({.ip = address}).round().takeRecords());
            latest = joined(stream.cut());
        }
        QCOMPARE(foldedOf(loadBytes(latest)), QStringList({"app;[a+0x3] 1", "app;[a+0x4] 1"}));
    }

    void processesThatComeAndGoTakeNoRoom() {
        PerfDataBuilder builder;
        SlidingStream stream(3);
        stream.append(builder.round().pipe());
        builder.takeRecords();
        std::vector<std::size_t> sizes;
        for (Pid pid = 1000; pid < 1100; ++pid) {
            builder.fork({.pid = pid, .parentPid = 1, .tid = pid, .parentTid = 1})
                .name(pid, pid, "cc", true)
                .map({.path = "/cc", .pid = pid});
            const std::string exit = builder.writer().u32(pid).u32(1).u32(pid).u32(1).u64(1ULL << 40U).bytes;
            stream.append(builder.kernelRecord(RecordType{4}, 0, exit, builder.nextTime()).round().takeRecords());
            sizes.push_back(joined(stream.cut()).size());
        }
        QCOMPARE(sizes.back(), sizes[10]);
    }
};

EMBER_TEST(SlidingStreamTest)

}  // namespace ember

#include "sliding_stream_test.moc"
