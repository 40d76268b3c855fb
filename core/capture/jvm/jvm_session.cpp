#include "core/capture/jvm/jvm_session.h"

#include "core/base/error.h"
#include "core/runtimes/jvm.h"
#include "core/symbols/jit/hotspot_record.h"
#include "core/symbols/jit/perf_map.h"
#include "core/symbols/live_process.h"

#include <QRandomGenerator>

#include <sys/file.h>

#include <thread>

namespace ember {
namespace {

// Scripts parse what it prints, and from Java 21 on that would start with a warning about our agent.
bool onlyPrintsVersion(Pid pid) {
    return readProcFile(pid, "cmdline").endsWith(QByteArrayView("-version\0", 9));
}

bool hasJitDump(Pid pid) {
    return readProcFile(pid, "maps").contains("/jit-" + QByteArray::number(innerPidOf(pid).value_or(pid)) + ".dump");
}

bool isVisibleTo(Pid pid, const Path& path) {
    std::error_code ignored;
    return std::filesystem::equivalent(path, procFolderOf(pid) / "root" / path.relative_path(), ignored);
}

}  // namespace

JvmSession::JvmSession(Pid pid, bool wasRunning) {
    try {
        if (onlyPrintsVersion(pid))
            return;
        m_jvm.emplace(pid).awaitStartUp();
        if (hasJitDump(pid))
            return;
        loadAgent(pid, toPath(jvmAgentPath()));
        if (wasRunning && !readProcFile(pid, "cmdline").contains("-XX:+DebugNonSafepoints")) {
            m_problem = {"java-attach",
                         Severity::Note,
                         Tr::tr("Java process %1 was already running. In the code that it had compiled by then, time "
                                "between two calls counts for the line and inlined method of the next call or "
                                "safepoint.")
                             .arg(pid),
                         {},
                         Tr::tr("A restart with “%1” adds those of every instruction.").arg(jvmAgentOption())};
        }
    } catch (const Error& error) {
        if (m_jvm ? m_jvm->exitsSoon() : readProcFile(pid, "cmdline").isEmpty())
            return;
        std::error_code ignored;
        m_hadMap = exists(procFolderOf(pid) / "root" / PerfMap::pathOf(innerPidOf(pid).value_or(pid)).relative_path(),
                          ignored);
        m_asksForMap = m_isListening && writeMap();
        const QString cause =
            m_asksForMap ? Tr::tr("Java process %1 did not load the agent, so only its compiled methods have names, "
                                  "without lines, and its stacks need frame pointers. %2")
                         : Tr::tr("Cannot ask Java process %1 for the names of its methods. %2");
        m_problem = {"java-attach",
                     Severity::Warning,
                     cause.arg(pid).arg(describe(error)),
                     {},
                     Tr::tr("Restart it with “%1”, which adds whole stacks, and every method’s name and lines.")
                         .arg(jvmAgentOption())};
    }
}

void JvmSession::loadAgent(Pid pid, const Path& agent) {
    const std::string unique = std::to_string(pid) + '-' + std::to_string(QRandomGenerator::system()->generate());
    const Path dump = "/tmp/jit-" + unique + ".dump";
    m_jvm->run({"printflag", "PreserveFramePointer"});  // any command starts the listener
    m_isListening = true;

    File lock = m_jvm->createFile(dump.filename(), true);
    try {
        if (flock(lock.descriptor(), LOCK_EX | LOCK_NB) != 0)
            throw Error(Tr::tr("Cannot write to its /tmp: %1").arg(describeErrno(errno)));
        if (!isVisibleTo(pid, agent) || !load(agent, dump).isEmpty()) {
            const std::optional<File> original = File::openIfRegular(agent);
            if (!original)
                throw Error(Tr::tr("%1 is not installed.").arg(toQString(agent)));
            const Path copy = "/tmp/emberscope-jvm-" + unique + ".so";
            m_jvm->createFile(copy.filename()).append(asBytes(original->readAll(SIZE_MAX)));
            if (const QString refusal = load(copy, dump); !refusal.isEmpty())
                throw Error(refusal);
        }
    } catch (const Error&) {
        if (!m_jvm->exitsSoon()) {  // or else the agent may have written most of it
            m_jvm->removeFile(dump.filename());
            throw;
        }
    }
    m_dump = dump;
    m_dumpLock = std::move(lock);
}

// The listener starts shortly before the JVM is ready for agents. Until then ours fails, or Java 21 turns it away.
QString JvmSession::load(const Path& agent, const Path& dump) {
    using namespace std::chrono_literals;
    try {
        for (auto pause = 2ms;; pause *= 2) {
            const QString answer =
                m_jvm->run({"load", toQString(agent), "true", toQString(dump)}).remove("return code: ");
            if (answer == "0")
                return {};
            if ((answer != QString::number(jvmNotReady) && !answer.contains("live phase")) || pause > 1s)
                return Tr::tr("It answered: %1").arg(answer);
            std::this_thread::sleep_for(pause);
        }
    } catch (const Error& error) {
        return describe(error);
    }
}

// Java 17 added the command.
bool JvmSession::writeMap() {
    try {
        return m_jvm->run({"jcmd", "Compiler.perfmap"}).isEmpty();
    } catch (const Error&) {
        return false;
    }
}

void JvmSession::refreshMap() {
    if (m_asksForMap && !m_jvm->hasExited())
        writeMap();
}

void JvmSession::finish() {
    refreshMap();
    m_dumpLock.reset();
}

}  // namespace ember
