#include "core/capture/stream/command_lines.h"

#include "core/perfdata/side_records.h"
#include "core/rings/proc_records.h"
#include "core/rings/record_writer.h"

namespace ember {
namespace {

// A compiler's source file comes after its many options, so a long line loses its middle.
std::vector<std::string> wordsOf(std::string_view line) {
    constexpr std::size_t longest = 16'384;
    std::string kept(line.substr(0, line.find_last_not_of('\0') + 1));
    if (kept.size() > longest)
        kept.replace(longest / 2, kept.size() - longest, "…");
    std::ranges::replace(kept, CommRecord::commandLineEnd, '?');
    std::vector<std::string> words;
    for (const QByteArray& word : kept.empty() ? QByteArrayList() : QByteArray::fromStdString(kept).split('\0'))
        words.push_back(word.toStdString());
    return words;
}

}  // namespace

// A child has its parent's command line, which readers know if that was written before.
void CommandLines::noteRecord(const Record& record) {
    if (record.type == RecordType::Comm)
        noteName(record);
    if (record.type != RecordType::Fork && record.type != RecordType::Exit)
        return;
    const ForkRecord task = ForkRecord::read(record, std::endian::native);
    if (task.pid != task.tid || task.isSynthesized)
        return;
    m_processes.erase(task.pid);
    if (const auto parent = m_processes.find(task.parentPid);
        record.type == RecordType::Fork && parent != m_processes.end()) {
        Process child = parent->second;
        child.thread = task.pid;
        child.isWanted = !m_isSelective;
        if (!m_isSelective && !child.isWritten)
            m_unread.push_back(task.pid);
        m_processes.emplace(task.pid, std::move(child));
    }
}

void CommandLines::noteName(const Record& record) {
    const CommRecord comm = CommRecord::read(record, std::endian::native);
    const auto [found, isNew] = m_processes.try_emplace(comm.pid);
    Process& process = found->second;
    if (isNew || comm.isExec) {
        const std::size_t trailerStart = 8 + (comm.name.size() / 8 * 8) + 8;
        process = {.thread = comm.tid,
                   .trailer = std::string(asText(record.body).substr(std::min(trailerStart, record.body.size()))),
                   .isWanted = !m_isSelective};
        if (comm.isExec || !m_isSelective)
            m_unread.push_back(comm.pid);
    }
    if (comm.tid == process.thread)
        process.name = comm.name;
}

void CommandLines::noteSample(const LocatedSample& sample) {
    const auto found = m_isSelective ? m_processes.find(sample.task.pid) : m_processes.end();
    if (found == m_processes.end() || std::exchange(found->second.isWanted, true) || found->second.isWritten)
        return;
    if (found->second.words.empty())
        m_unread.push_back(sample.task.pid);
    else
        write(sample.task.pid, found->second, sample.moment);
}

// `exec` is announced before the new program has its arguments, so it may take several tries.
void CommandLines::readNew(Nanoseconds time) {
    std::erase_if(m_unread, [&](Pid pid) {
        const auto found = m_processes.find(pid);
        if (found == m_processes.end() || found->second.isWritten)
            return true;
        Process& process = found->second;
        if (process.words.empty() && !read(pid, process))
            return --process.triesLeft <= 0;
        if (process.isWanted)
            write(pid, process, time);
        return true;
    });
}

// Another name shows that it has called `exec` again meanwhile.
bool CommandLines::read(Pid pid, Process& process) const {
    constexpr std::size_t maxRead = 1 << 20;
    KernelAccess kernel;
    const auto ofThread = [&](Pid thread, const char* file) {
        return kernel.readFile(taskFolderOf(pid, thread) + file, maxRead);
    };
    std::string line = ofThread(process.thread, "/cmdline");
    if (const std::vector<int> threads = line.empty() ? listThreads(pid) : std::vector<int>(); threads.size() > 1)
        line = ofThread(threads.back(), "/cmdline");  // the main thread has ended
    if (line.empty() || ofThread(process.thread, "/comm") != process.name + '\n')
        return false;
    process.words = m_mask(wordsOf(line));
    return !process.words.empty();
}

void CommandLines::write(Pid pid, Process& process, Nanoseconds time) {
    process.isWritten = true;
    std::string body;
    ByteWriter out(body);
    out.add(pid, process.thread).bytes(process.name).add('\0').bytes(CommRecord::commandLineMark);
    for (const std::string& word : std::exchange(process.words, {}))
        out.bytes(word).add('\0');
    out.add(CommRecord::commandLineEnd).pad();
    if (process.trailer.size() >= 16)  // it begins with the task and the time
        out.bytes(process.trailer.substr(0, 8)).add(time).bytes(process.trailer.substr(16));
    m_writer.copy({RecordType::Comm, 0, asBytes(body)});
}

}  // namespace ember
