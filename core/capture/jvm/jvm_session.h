#pragma once

#include "core/base/diagnostic.h"
#include "core/capture/jvm/attach_client.h"
#include "core/symbols/mapped_file.h"

namespace ember {

// Has a running JVM describe its code for as long as this exists: by our agent, or else by its own perf map.
class JvmSession {
public:
    static bool isJvmLibrary(std::string_view path) { return withoutDeletedMark(path).ends_with("/libjvm.so"); }

    // Returns once the code that the JVM already has is described, or that has failed.
    JvmSession(Pid pid, bool wasRunning);

    // The agent's jitdump file, as the JVM sees it. Empty if there is none, or the JVM has mapped its own.
    const Path& dump() const { return m_dump; }
    Path dumpFolder() const { return m_jvm->tmpFolder(); }  // as we reach it
    // Whether the JVM's perf map exists only because of us.
    bool causesPerfMap() const { return m_asksForMap && !m_hadMap; }
    // What the recording will lack, and why.
    const std::optional<Diagnostic>& problem() const { return m_problem; }
    // A perf map has only the code that exists when it is written.
    void refreshMap();
    // After the last sample. The agent stops, and adds nothing more to its file.
    void finish();

private:
    void loadAgent(Pid pid, const Path& agent);
    QString load(const Path& agent, const Path& dump);  // empty, or why it failed
    bool writeMap();

    std::optional<AttachClient> m_jvm;
    Path m_dump;
    std::optional<File> m_dumpLock;  // the agent stops when it is released
    bool m_isListening = false;
    bool m_hadMap = false;
    bool m_asksForMap = false;
    std::optional<Diagnostic> m_problem;
};

}  // namespace ember
