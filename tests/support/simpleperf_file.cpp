#include "tests/support/simpleperf_file.h"

#include "core/perfdata/simpleperf.h"
#include "tests/support/perf_data_builder.h"

#include <protozero/pbf_writer.hpp>

namespace ember {
namespace {

using namespace std::string_literals;

constexpr std::uint64_t deviceKernel = 0xffffffc000000000;
constexpr std::uint64_t deviceModule = 0xffffff8000000000;

std::string packedEntry(const std::string& path, const DeviceFile& file) {
    WireWriter entry;
    entry.raw(path + '\0').u32(raw(file.type)).u64(file.codeAddress).u32(file.symbols.size());
    for (const DeviceFile::Symbol& symbol : file.symbols)
        entry.u64(symbol.address).u32(symbol.size).raw(symbol.name + '\0');
    if (file.type == DeviceFile::Type::Dex)
        entry.u32(1).u64(0x28);
    else if (file.codeOffset)
        entry.u64(*file.codeOffset);
    return entry.bytes;
}

std::string messageEntry(const std::string& path, const DeviceFile& file) {
    std::string bytes;
    protozero::pbf_writer entry(bytes);
    entry.add_string(1, path);
    entry.add_uint32(2, raw(file.type));
    entry.add_uint64(3, file.codeAddress);
    for (const DeviceFile::Symbol& symbol : file.symbols) {
        protozero::pbf_writer message(entry, 4);
        message.add_uint64(1, symbol.address);
        message.add_uint64(2, symbol.size);
        message.add_string(3, symbol.name);
    }
    if (file.codeOffset)
        protozero::pbf_writer(entry, 6).add_uint64(1, *file.codeOffset);
    return bytes;
}

std::string deviceFileSection(SimpleperfAge age) {
    using enum DeviceFile::Type;
    const std::map<std::string, DeviceFile> files{
        {"[kernel.kallsyms]",
         {Kernel, {{deviceKernel, 0x100, "vfs_read"}, {deviceModule + 0x40, 0x40, "sdcardfs_read [sdcardfs]"}}}},
        {"/apex/lib64/libc.so", {Elf, {{0x1000, 0x10, "__start_thread"}, {0x1100, 0x10, "read"}}, 0x1000, 0}},
        {"/data/app/base.apk!/libgame.so", {Elf, {{0x5100, 0x100, "_ZN4game5heavyEi.cold"}}, 0x5000, 0x4000}},
        {"/data/app/base.vdex", {Dex, {{0x2200, 0x20, "Game.tick"}}}},
        {"/data/jit_app_cache:0-99", {Elf, {{0x9000, 0x40, "Game.tick"}}}},
        {"/data/jit_app_cache:99-200", {Elf, {{0x9000, 0x40, "Game.draw"}}}}};
    WireWriter section;
    for (const auto& [path, file] : files) {
        const std::string entry = (age == SimpleperfAge::Android11 ? packedEntry : messageEntry)(path, file);
        section.u32(entry.size()).raw(entry);
    }
    return section.bytes;
}

void mapAsData(PerfDataBuilder& builder, const TestMapping& mapping, std::uint32_t protection) {
    constexpr std::uint16_t isUserData = (1U << 13U) | raw(CpuMode::User);
    WireWriter body;
    body.u32(100).u32(100).words({mapping.start, mapping.length, mapping.offset, 0, 0, 0}).u32(protection).u32(0);
    builder.kernelRecord(RecordType::Mmap2, isUserData, body.padded(mapping.path).bytes, builder.nextTime());
}

}  // namespace

std::string simpleperfFile(SimpleperfAge age) {
    using enum SampleField;
    constexpr auto user = raw(CallChainContext::User);
    constexpr std::uint32_t jitProtection = 0x4000;
    const bool isOld = age == SimpleperfAge::Android11;
    const std::uint64_t fields = TestEvent::usualFields | (isOld ? bitsOf(UserRegisters, UserStack) : 0);
    PerfDataBuilder builder;
    builder.event({.name = "", .fields = fields})
        .event({.name = "", .fields = fields, .type = EventType::Software, .config = 1});
    builder.name(100, 100, "com.game")
        .map({.path = "[kernel.kallsyms]", .start = deviceKernel, .pid = -1})
        .map({.path = "[sdcardfs]", .start = deviceModule, .pid = -1})
        .map({"/apex/lib64/libc.so", 0x1000})
        .map({"/data/app/base.apk!/libgame.so", 0x3000, 0x1000, 0x4000});
    mapAsData(builder, {"/data/app/base.vdex", 0x6000, 0x1000, 0x2000}, 1);
    if (!isOld)
        builder.feature(raw(Feature::SimpleperfInitialRecords), builder.takeRecords());

    // The id of another CPU's event, in a record that is split.
    const std::string ids =
        WireWriter().u32(raw(RecordType::SimpleperfEventIds)).u32(32U << 16U).words({1, 1, 7777}).bytes;
    builder.record(RecordType::SimpleperfSplit, 0, ids.substr(0, 13))
        .record(RecordType::SimpleperfSplit, 0, ids.substr(13))
        .record(RecordType::SimpleperfSplitEnd, 0, "");

    const auto addSample = [&](Weight weight, const std::vector<std::uint64_t>& chain) {
        const CpuMode mode = chain.front() == user ? CpuMode::User : CpuMode::Kernel;
        builder.sample({.ip = chain[1], .period = weight, .mode = mode, .chain = chain, .abi = RegisterAbi{}});
    };
    addSample(3, {user, 0x3110, 0x6200, 0x1000});  // each caller is at its function's first byte
    mapAsData(builder, {"/data/jit_app_cache:0-99", 0x9000, 0x40}, jitProtection);
    addSample(2, {user, 0x9010, 0x1000});
    mapAsData(builder, {"/data/jit_app_cache:99-200", 0x9000, 0x40, 99}, jitProtection);
    addSample(1, {raw(CallChainContext::Kernel), deviceModule + 0x50, deviceKernel, user, 0x1100, 0x9010, 0x1000});
    addSample(1, {user, 0x3110});
    WireWriter other;
    other.words({7777, 0x3110}).u32(100).u32(100).words({builder.nextTime(), 1, 2, user, 0x3110});
    builder.record(RecordType::Sample, raw(CpuMode::User), other.bytes + std::string(isOld ? 16 : 0, '\0'));

    return builder.feature(raw(Feature::CommandLine), WireWriter().u32(1).u32(8).padded("-g").bytes)
        .feature(raw(isOld ? Feature::SimpleperfFiles : Feature::SimpleperfFiles2), deviceFileSection(age))
        .feature(
            raw(Feature::SimpleperfMetaInfo),
            "simpleperf_version\0001.build\0product_props\0Google:Pixel 7:panther\0"
            "event_type_info\0cpu-cycles,0,0\ntask-clock,1,1\0record_stat\0sample_record_count=5,userspace_lost_samples=2\0"s)
        .file();
}

}  // namespace ember
