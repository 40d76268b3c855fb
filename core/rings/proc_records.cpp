#include "core/rings/proc_records.h"

#include "core/rings/record_writer.h"
#include "core/rings/ring_request.h"

#include <sys/mman.h>
#include <sys/utsname.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <sstream>

namespace ember {
namespace {

// The fields of an MMAP2 record that lie between its header and its path.
struct MappingFields {
    std::int32_t pid = -1;
    std::int32_t tid = 0;
    std::uint64_t start = 0;
    std::uint64_t length = 0;
    std::uint64_t offset = 0;
    std::uint32_t major = 0;
    std::uint32_t minor = 0;
    std::uint64_t inode = 0;
    std::uint64_t generation = 0;
    std::uint32_t protection = PROT_READ | PROT_EXEC;
    std::uint32_t flags = MAP_PRIVATE;
};

void addMapping(std::string& records, const MappingFields& fields, const std::string& path, std::uint64_t id) {
    const unsigned mode = fields.pid < 0 ? PERF_RECORD_MISC_KERNEL : PERF_RECORD_MISC_USER;
    const unsigned kind = (fields.protection & PROT_EXEC) != 0 ? 0 : PERF_RECORD_MISC_MMAP_DATA;
    RecordWriter(records, PERF_RECORD_MMAP2, std::uint16_t(mode | kind))
        .add(fields)
        .text(path)
        .add(RecordTrailer{.pid = fields.pid, .tid = fields.tid, .id = id});
}

std::vector<int> numberedEntriesOf(const std::string& folder) {
    std::vector<int> numbers;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error); !error && entry != end(entry);
         entry.increment(error)) {
        if (const int number = int(std::strtol(entry->path().filename().c_str(), nullptr, 10)); number > 0)
            numbers.push_back(number);
    }
    return numbers;
}

void forEachLine(const std::string& text, const auto& visit) {
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);)
        visit(line);
}

// `start-end r-xp offset major:minor inode path`
void addMappingOfLine(std::string& records, int process, const std::string& line, std::uint64_t id, bool includesData) {
    const std::size_t rights = line.find(' ') + 1;
    if (line.size() < rights + 4 || (line[rights + 2] != 'x' && !includesData))
        return;
    MappingFields fields{
        .pid = process, .tid = process, .flags = std::uint32_t(line[rights + 3] == 's' ? MAP_SHARED : MAP_PRIVATE)};
    fields.protection = (line[rights] == 'r' ? PROT_READ : 0U) | (line[rights + 1] == 'w' ? PROT_WRITE : 0U) |
                        (line[rights + 2] == 'x' ? PROT_EXEC : 0U);
    std::uint64_t end = 0;
    char mark = 0;
    std::string path;
    std::istringstream(line) >> std::hex >> fields.start >> mark >> end >> path >> fields.offset >> fields.major >>
        mark >> fields.minor >> std::dec >> fields.inode;
    const std::size_t pathStart = line.find_first_of("/[", rights);
    fields.length = end - fields.start;
    addMapping(records, fields, pathStart == std::string::npos ? "//anon" : line.substr(pathStart), id);
}

// By the name that /proc/modules has, such as `snd_hda` for `kernel/sound/snd-hda.ko.xz`.
std::map<std::string, std::string> moduleFiles(KernelAccess& kernel) {
    utsname system{};
    uname(&system);
    const std::string folder = "/lib/modules/" + std::string(std::data(system.release)) + '/';
    std::map<std::string, std::string> files;
    forEachLine(kernel.readFile(folder + "modules.dep"), [&](const std::string& line) {
        const std::string path = line.substr(0, line.find(':'));
        std::string name = path.substr(path.rfind('/') + 1);
        std::ranges::replace(name, '-', '_');
        files[name.substr(0, name.find(".ko"))] = folder + path;
    });
    return files;
}

}  // namespace

std::string taskFolderOf(int process, int thread) {
    return "/proc/" + std::to_string(process) + "/task/" + std::to_string(thread);
}

std::vector<int> listProcesses() {
    return numberedEntriesOf("/proc");
}

std::vector<int> listThreads(int process) {
    return numberedEntriesOf("/proc/" + std::to_string(process) + "/task");
}

int processOfThread(KernelAccess& kernel, int thread) {
    const std::string status = kernel.readFile("/proc/" + std::to_string(thread) + "/status");
    return int(std::strtol(statusField(status, "Tgid").c_str(), nullptr, 10));
}

std::string statusField(const std::string& status, const std::string& name) {
    const std::string label = '\n' + name + ":\t";
    const std::size_t line = status.find(label);
    if (line == std::string::npos)
        return {};
    const std::size_t value = line + label.size();
    return status.substr(value, status.find('\n', value) - value);
}

// The mappings are a living thread's: a main thread that has ended has none.
std::string describeProcess(KernelAccess& kernel, int process, const std::vector<int>& threads, std::uint64_t id,
                            bool includesData) {
    std::string records;
    std::string maps;
    for (const int thread : threads) {
        const std::string name = kernel.readFile(taskFolderOf(process, thread) + "/comm");
        if (name.empty())
            continue;
        RecordWriter(records, PERF_RECORD_COMM)
            .add(process, thread)
            .text(std::string_view(name).substr(0, name.size() - 1))
            .add(RecordTrailer{.pid = process, .tid = thread, .id = id});
        if (maps.empty())
            maps = kernel.readFile(taskFolderOf(process, thread) + "/maps");
    }
    forEachLine(maps, [&](const std::string& line) { addMappingOfLine(records, process, line, id, includesData); });
    return records;
}

bool showsAddresses(std::string_view kallsyms) {
    bool isShown = false;
    forEachLine(std::string(kallsyms.substr(0, 1 << 17)),
                [&](const std::string& line) { isShown |= std::strtoull(line.c_str(), nullptr, 16) != 0; });
    return isShown;
}

// All of kallsyms takes the kernel 50 ms to print. `_text` is near its top, and 0 if the user may not know it.
std::string describeKernel(KernelAccess& kernel, std::uint64_t id) {
    MappingFields image;
    std::string anchor = "_text";
    forEachLine(kernel.readFile("/proc/kallsyms", 1 << 16), [&](const std::string& line) {
        if (line.ends_with(" _text") || (line.ends_with(" _stext") && image.start == 0)) {
            image.start = image.offset = std::strtoull(line.c_str(), nullptr, 16);
            anchor = line.substr(line.rfind(' ') + 1);
        }
    });
    image.length = ~image.start;

    std::string ofModules;
    const std::string modules = kernel.readFile("/proc/modules");
    const auto files = modules.empty() ? std::map<std::string, std::string>() : moduleFiles(kernel);
    forEachLine(modules, [&](const std::string& line) {  // `name size users dependents state address`
        MappingFields fields;
        std::string name;
        std::string skipped;
        std::istringstream(line) >> name >> fields.length >> skipped >> skipped >> skipped >> std::hex >> fields.start;
        if (fields.start > image.start)
            image.length = std::min(image.length, fields.start - image.start);
        if (fields.start != 0)
            addMapping(ofModules, fields, files.contains(name) ? files.at(name) : '[' + name + ']', id);
    });
    std::string records;
    addMapping(records, image, "[kernel.kallsyms]" + anchor, id);
    return records + ofModules;
}

}  // namespace ember
