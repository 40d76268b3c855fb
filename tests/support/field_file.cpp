#include "tests/support/field_file.h"

#include "tests/support/perf_data_builder.h"

namespace ember {
namespace {

constexpr std::string_view sleepFormat = R"(name: sched_stat_sleep
ID: 7
format:
	field:unsigned short common_type;	offset:0;	size:2;	signed:0;

	field:char comm[6];	offset:2;	size:6;	signed:0;
	field:u64 delay;	offset:8;	size:8;	signed:0;
	field:int code;	offset:16;	size:4;	signed:1;

print fmt: "comm=%s delay=%Lu [ns] code=%s", REC->comm, (unsigned long long)REC->delay, REC->code == 1 ? "one" : "other"
)";

constexpr std::string_view oddFormat = R"format(name: odd
ID: 8
format:
	field:unsigned short common_type;	offset:0;	size:2;	signed:0;

	field:u16 count;	offset:2;	size:2;	signed:0;
	field:u16 bytes[4];	offset:4;	size:8;	signed:0;

print fmt: "%s", only_the_kernel_knows(REC->count)
)format";

std::string tracingData(WireWriter data) {
    const auto text = [&](std::string_view name) { data.raw(name).number(0, 1); };
    text("\x17\x08\x44tracing0.6");
    data.number(data.order == std::endian::big ? 1 : 0, 1).number(8, 1).u32(4096);
    for (const char* header : {"header_page", "header_event"}) {
        text(header);
        data.u64(0);
    }
    data.u32(0).u32(2);
    for (const auto& [system, format] : {std::pair("sched", sleepFormat), std::pair("test", oddFormat)}) {
        text(system);
        data.u32(1).u64(format.size()).raw(format);
    }
    return data.bytes;
}

}  // namespace

QByteArray fieldFile(std::endian order) {
    constexpr std::uint64_t userContext = -512;
    constexpr std::uint64_t fields = TestEvent::usualFields | bitsOf(SampleField::CpuNumber, SampleField::Raw);
    PerfDataBuilder builder(order);
    builder.event({.name = "sched:sched_stat_sleep", .fields = fields, .type = EventType::Tracepoint, .config = 7})
        .event({.name = "test:odd", .fields = fields, .type = EventType::Tracepoint, .config = 8})
        .event({})
        .feature(1, tracingData(builder.writer()))
        .name(100, 100, "app")
        .name(100, 101, "aide")
        .map({"/a", 0x1000});
    const auto add = [&](Nanoseconds milliseconds, Pid tid, std::uint32_t event, std::uint64_t ip,
                         std::string payload) {
        const std::string earlier = builder.takeRecords();
        builder.sample({.ip = ip,
                        .time = milliseconds * 1'000'000,
                        .tid = tid,
                        .event = event,
                        .cpu = 3,
                        .chain = {userContext, ip, 0x1101}});
        std::string body = builder.takeRecords().substr(8);
        if (!payload.empty()) {  // in place of the builder's own, which ends the sample
            payload.resize(20);
            body.replace(body.size() - 8, 8, builder.writer().u32(payload.size()).raw(payload).bytes);
        }
        builder.raw(earlier).record(RecordType::Sample, raw(CpuMode::User), body);
    };
    const auto sleep = [&](std::string name, Nanoseconds delay, int code) {
        name.resize(6);
        return builder.writer().number(7, 2).raw(name).u64(delay).u32(code).bytes;
    };
    add(1, 100, 0, 0x1010, sleep("app", 2'000'000, 1));
    add(2, 100, 2, 0x1020, "");
    add(3, 101, 0, 0x1020, sleep("aide", 500'000, -4));
    add(4, 100, 1, 0x1010,
        builder.writer().number(8, 2).number(2, 2).number(1, 2).number(2, 2).number(3, 2).number(4, 2).bytes);
    add(5, 100, 0, 0x1010, sleep("app", 1'000'000, 1));
    return QByteArray::fromStdString(builder.file());
}

}  // namespace ember
