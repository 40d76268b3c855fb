#include "core/rings/stream_header.h"

#include "core/perfdata/wire_numbers.h"
#include "core/rings/record_writer.h"

#include <sys/sysinfo.h>
#include <sys/utsname.h>

#include <algorithm>
#include <bit>
#include <cerrno>
#include <map>
#include <set>

namespace ember {
namespace {

std::string cpuModel(KernelAccess& kernel) {
    const std::string info = kernel.readFile("/proc/cpuinfo", 1024);
    const std::size_t start = info.find(": ", info.find("model name"));
    return start == std::string::npos ? "" : info.substr(start + 2, info.find('\n', start) - start - 2);
}

class HeaderWriter {
public:
    explicit HeaderWriter(KernelAccess& kernel) : m_kernel(kernel) {
        ByteWriter(m_stream).add(perfDataMagic, std::uint64_t{pipeHeaderSize});
    }

    void addEvents(std::span<const ListedEvent> events) {
        for (const ListedEvent& listed : events) {
            RecordWriter record(m_stream, RecordType::Attr);
            record.add(listed.event.attr);
            for (const std::uint64_t id : listed.ids)
                record.add(id);
            if (record.size() > RecordWriter::maxSize)
                throw KernelError(KernelError::Step::OpenEvent, EMFILE, listed.event.name);
        }
    }

    void addMachine() {
        utsname system{};
        uname(&system);
        struct sysinfo memory{};
        sysinfo(&memory);
        addText(Feature::Host, std::data(system.nodename));
        addText(Feature::KernelRelease, std::data(system.release));
        addText(Feature::Machine, std::data(system.machine));
        addText(Feature::CpuModel, cpuModel(m_kernel));
        addFeature(Feature::CpuCount, [](ByteWriter& out) { out.add(get_nprocs_conf(), get_nprocs()); });
        addFeature(Feature::TotalMemory,
                   [&](ByteWriter& out) { out.add(std::uint64_t{memory.totalram} * memory.mem_unit / 1024); });
    }

    void addRequest(const RingRequest& request) {
        m_stream += commandLineRecord(request.commandLine);
        addText(Feature::PerfVersion, request.version);
        addFeature(Feature::ClockData, [&](ByteWriter& out) {
            constexpr std::uint32_t version = 1;
            out.add(version, std::uint32_t(request.clock), nowOn(CLOCK_REALTIME), nowOn(request.clock));
        });
    }

    void addNames(std::span<const ListedEvent> events) {
        std::string names;
        for (const ListedEvent& listed : events)
            ByteWriter(names)
                .add(listed.event.attr, std::uint32_t{1})
                .sizedText(listed.event.name)
                .add(listed.ids.front());
        if (names.size() + 64 > RecordWriter::maxSize)
            throw KernelError(KernelError::Step::OpenEvent, E2BIG);
        addFeature(Feature::EventNames, [&](ByteWriter& out) {
            out.add(std::uint32_t(events.size()), std::uint32_t{sizeof(perf_event_attr)}).bytes(names);
        });
    }

    void addGroups(std::span<const ListedEvent> events) {
        std::map<std::uint32_t, std::uint32_t> membersOfLeader;
        for (std::uint32_t index = 0, leader = 0; index < events.size(); ++index) {
            leader = events[index].event.joinsPrevious ? leader : index;
            if (leader != index)
                membersOfLeader[leader] = index - leader + 1;
        }
        if (membersOfLeader.empty())
            return;
        addFeature(Feature::Groups, [&](ByteWriter& out) {
            out.add(std::uint32_t(membersOfLeader.size()));
            for (const auto& [leader, members] : membersOfLeader)
                out.sizedText("{anon_group}").add(leader, members);
        });
    }

    // The data follows its record. The layout is version 0.6 of trace-cmd's, with the last three parts empty.
    void addTracingData(std::span<const ListedEvent> events) {
        std::map<std::string, std::set<std::string>> namesOfSystem;
        for (const ListedEvent& listed : events) {
            if (const std::string& name = listed.event.tracepoint; !name.empty())
                namesOfSystem[name.substr(0, name.find(':'))].insert(name);
        }
        if (namesOfSystem.empty())
            return;
        std::string data;
        ByteWriter out(data);
        const auto addFile = [&](const std::string& path) {
            const std::string text = m_kernel.readFile(path);
            out.add(std::uint64_t{text.size()}).bytes(text);
        };
        const auto addFormats = [&](const std::set<std::string>& names) {
            out.add(std::uint32_t(names.size()));
            for (const std::string& name : names)
                addFile(tracepointFile(name, "format"));
        };
        out.bytes("\x17\x08\x44tracing0.6").add('\0', std::endian::native == std::endian::big, char{sizeof(long)});
        out.add(std::uint32_t(sysconf(_SC_PAGESIZE)));
        for (const char* header : {"header_page", "header_event"}) {
            out.bytes(header).add('\0');
            addFile(std::string(tracefsFolder) + "events/" + header);
        }
        addFormats(namesOfSystem["ftrace"]);
        namesOfSystem.erase("ftrace");
        out.add(std::uint32_t(namesOfSystem.size()));
        for (const auto& [system, names] : namesOfSystem) {
            out.bytes(system).add('\0');
            addFormats(names);
        }
        out.add(std::uint32_t{0}, std::uint32_t{0}, std::uint64_t{0}).pad();
        RecordWriter(m_stream, RecordType::TracingData).add(std::uint32_t(data.size())).pad();
        m_stream += data;
    }

    std::string take() && { return std::move(m_stream); }

private:
    void addFeature(Feature feature, const auto& write) {
        RecordWriter record(m_stream, RecordType::Feature);
        write(record.add(feature));
        record.pad();
    }

    void addText(Feature feature, const std::string& text) {
        addFeature(feature, [&](ByteWriter& out) { out.sizedText(text); });
    }

    KernelAccess& m_kernel;
    std::string m_stream;
};

}  // namespace

std::uint64_t nowOn(clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return (std::uint64_t(time.tv_sec) * 1'000'000'000) + time.tv_nsec;
}

std::string commandLineRecord(std::span<const std::string> words) {
    std::size_t size = 0;
    const auto fits = [&](const std::string& word) { return (size += word.size() + 12) < 60'000; };
    words = {words.begin(), std::ranges::find_if_not(words, fits)};
    std::string bytes;
    {
        RecordWriter record(bytes, RecordType::Feature);
        record.add(Feature::CommandLine, std::uint32_t(words.size()));
        for (const std::string& word : words)
            record.sizedText(word);
        record.pad();
    }
    return bytes;
}

std::string streamHeaderOf(KernelAccess& kernel, std::span<const ListedEvent> events, const RingRequest& request) {
    const std::span<const ListedEvent> named(events.begin(), std::ranges::find(events, true, &ListedEvent::isTwin));
    HeaderWriter writer(kernel);
    writer.addEvents(events);
    writer.addMachine();
    writer.addRequest(request);
    writer.addNames(named);
    writer.addGroups(named);
    writer.addTracingData(named);
    return std::move(writer).take();
}

std::string tracepointFile(std::string name, const char* file) {
    std::ranges::replace(name, ':', '/');
    return std::string(tracefsFolder) + "events/" + name + '/' + file;
}

}  // namespace ember
