#include "core/capture/jvm/attach_client.h"

#include "core/base/error.h"
#include "core/rings/proc_records.h"
#include "core/runtimes/control_socket.h"
#include "core/symbols/live_process.h"

#include <QDeadlineTimer>
#include <QRegularExpression>

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <csignal>
#include <thread>

namespace ember {
namespace {

using namespace std::chrono_literals;

constexpr auto startUpTimeout = 5s;
constexpr auto listenerTimeout = 5s;
constexpr auto commandTimeout = 30s;

bool waitUntil(std::chrono::milliseconds timeout, const auto& isDone) {
    for (const QDeadlineTimer deadline(timeout); !isDone(); std::this_thread::sleep_for(2ms)) {
        if (deadline.hasExpired())
            return false;
    }
    return true;
}

QStringList fieldsOfStatus(Pid pid, const std::string& name) {
    return QString::fromStdString(statusField(readProcFile(pid, "status").toStdString(), name)).simplified().split(' ');
}

bool usesJavaLauncher(Pid pid) {
    return readProcFile(pid, "maps").contains("/libjli.so");
}

// The first letter of this performance counter says whether the JVM allows attaching. Nothing if it publishes none.
std::optional<bool> attachCapabilityOf(Pid pid) {
    static const QRegularExpression counters(R"( (/\S*/hsperfdata_[^/\n]+/\d+)\n)");
    constexpr std::size_t headerSize = 20;  // of an entry; it ends with the offset of the value, and the name follows
    const QString path = counters.match(readProcFile(pid, "maps")).captured(1);
    const std::optional<File> file = File::openIfRegular(procFolderOf(pid) / "root" / toPath(path).relative_path());
    const std::string bytes = file ? file->readAll(1 << 20) : "";
    const std::size_t name = bytes.find("sun.rt.jvmCapabilities");
    if (name == std::string::npos || name < headerSize)
        return std::nullopt;
    const std::size_t value = name - headerSize + ByteReader(asBytes(bytes)).ahead(name - 4, "counter").u32("offset");
    return value < bytes.size() && bytes[value] == '1';
}

}  // namespace

AttachClient::AttachClient(Pid pid)
    : m_pid(pid),
      m_innerPid(innerPidOf(pid).value_or(pid)),
      m_process(::open(procFolderOf(pid).c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)),
      m_user(fieldsOfStatus(pid, "Uid").value(1).toUInt()),
      m_group(fieldsOfStatus(pid, "Gid").value(1).toUInt()) {
    if (!m_process.isOpen())
        throw Error(describeErrno(errno));
    // A link could lead out of a container.
    const int tmp = openat(m_process.descriptor(), "root/tmp", O_PATH | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    if (tmp < 0 && errno == EACCES)
        throw Error(Tr::tr("It belongs to another user. Record as that user, or as root."));
    if (tmp < 0)
        throw Error(Tr::tr("Cannot open its /tmp: %1").arg(describeErrno(errno)));
    m_tmp = File(tmp);
}

AttachClient::~AttachClient() {
    for (const Path& name : m_temporaryFiles)
        removeFile(name);
    if (m_hasSignalled && hasExited())  // a JVM that is killed leaves it behind
        removeFile(socketName());
}

// A zombie has no program.
bool AttachClient::hasExited() const {
    struct stat status{};
    return fstatat(m_process.descriptor(), "exe", &status, 0) != 0 && errno != EACCES;
}

bool AttachClient::exitsSoon() const {
    return waitUntil(500ms, [this] { return hasExited(); });
}

bool AttachClient::hasThread(QByteArrayView name) const {
    return std::ranges::any_of(listThreads(m_pid), [&](int thread) {
        return readProcFile(m_pid, Path("task") / std::to_string(thread) / "comm").startsWith(name);
    });
}

// A JVM is ready for agents once it has started its management threads. The last was the service thread until Java 14,
// and a later JVM is told by its thread for monitors.
void AttachClient::awaitStartUp() const {
    const auto isReady = [this] {
        return hasThread("Service Thread") && (!hasThread("Monitor Deflati") || hasThread("Notification Th"));
    };
    if (usesJavaLauncher(m_pid))
        waitUntil(startUpTimeout, [&] { return isReady() || hasExited(); });
}

File AttachClient::createFile(const Path& name, bool isKept) {
    const int created = openat(m_tmp.descriptor(), name.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (created < 0)
        throw Error(Tr::tr("Cannot write to its /tmp: %1").arg(describeErrno(errno)));
    File file(created);
    if (m_user != geteuid() && fchown(created, m_user, m_group) != 0) {
        removeFile(name);
        throw Error(Tr::tr("It belongs to another user. Record as that user, or as root."));
    }
    if (!isKept)
        m_temporaryFiles.push_back(name);
    return file;
}

void AttachClient::removeFile(const Path& name) const {
    unlinkat(m_tmp.descriptor(), name.c_str(), 0);
}

// The JVM accepts only its own user, so a child that has become that user connects our socket.
Descriptor AttachClient::connectToListener() const {
    if (struct stat status{}; fstatat(m_tmp.descriptor(), socketName().c_str(), &status, AT_SYMLINK_NOFOLLOW) != 0 ||
                              !S_ISSOCK(status.st_mode))
        return Descriptor();
    Descriptor channel(socket(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0));
    if (!channel.isOpen())
        throw Error(describeErrno(errno));
    const ControlAddress address(m_tmp.link() / socketName());
    if (geteuid() != 0 || (m_user == 0 && m_group == getegid()))
        address.connect(channel);
    else if (const pid_t child = fork(); child == 0)
        _exit(setgid(m_group) == 0 && setuid(m_user) == 0 && address.connect(channel) ? 0 : 1);
    else if (child > 0)
        TEMP_FAILURE_RETRY(waitpid(child, nullptr, 0));
    return isConnectedTo(channel, m_pid) ? std::move(channel) : Descriptor();
}

// A program that embeds a JVM may have its own use for the signal.
void AttachClient::checkExpectsSignal() const {
    if (!usesJavaLauncher(m_pid))
        throw Error(Tr::tr("Its JVM is embedded in another program, which the signal for attaching might end."));
    const bool catchesSignal =
        (fieldsOfStatus(m_pid, "SigCgt").front().toULongLong(nullptr, 16) & (1U << (SIGQUIT - 1U))) != 0;
    if (!catchesSignal || !hasThread("Signal Dispatch") || !hasThread("Service Thread"))
        throw Error(Tr::tr("It does not listen for the signal for attaching."));
    if (fieldsOfStatus(m_pid, "State").front().toUpper() == "T")
        throw Error(Tr::tr("It is stopped."));
}

void AttachClient::checkAllowsAttach() const {
    static const QRegularExpression optionsFile(R"(\x00@|-XX:(Flags|VMOptionsFile)=)");
    const QString options = QString::fromLatin1(readProcFile(m_pid, "cmdline") + readProcFile(m_pid, "environ"));
    const std::optional<bool> allows = attachCapabilityOf(m_pid);
    if (!allows.value_or(!options.contains("-XX:+DisableAttachMechanism")))
        throw Error(Tr::tr("It was started with %1.").arg("-XX:+DisableAttachMechanism"));
    if (!allows && options.contains(optionsFile))
        throw Error(Tr::tr("It has an options file and no performance counters, so it may forbid attaching."));
}

Descriptor AttachClient::startListener() {
    Descriptor channel;
    const auto isSettled = [&] { return (channel = connectToListener()).isOpen() || hasExited(); };
    // With -Xrs it starts the listener by itself. Java 8 cannot start it twice.
    if (hasThread("Attach Listener") && waitUntil(1s, isSettled) && channel.isOpen())
        return channel;
    if (hasThread("Attach Listener") && readProcFile(m_pid, "maps").contains("/jre/lib/"))
        throw Error(Tr::tr("Its socket in /tmp was deleted."));
    checkExpectsSignal();
    checkAllowsAttach();

    // It stays if the JVM is slow, since the signal is then still to be handled.
    const Path trigger = ".attach_pid" + std::to_string(m_innerPid);
    if (!std::exchange(m_hasSignalled, true)) {
        removeFile(trigger);
        createFile(trigger, true);
        if (syscall(SYS_pidfd_send_signal, m_process.descriptor(), SIGQUIT, nullptr, 0) != 0 && errno == ENOSYS)
            kill(m_pid, SIGQUIT);
    }
    if (waitUntil(listenerTimeout, isSettled))
        removeFile(trigger);
    if (!channel.isOpen())
        throw Error(Tr::tr("It did not answer."));
    return channel;
}

// A request is the protocol's version, the command and exactly three arguments. A reply starts with a status.
QString AttachClient::run(const QStringList& command) {
    Descriptor channel = connectToListener();
    if (!channel.isOpen())
        channel = startListener();
    QByteArray request("1\0", 2);
    for (int index = 0; index < 4; ++index)
        request += command.value(index).toUtf8() + '\0';
    if (send(channel.descriptor(), request.constData(), request.size(), MSG_NOSIGNAL) != request.size())
        throw Error(Tr::tr("It did not answer."));

    constexpr qsizetype longestReply = 1 << 16;
    QByteArray reply;
    for (const QDeadlineTimer deadline(commandTimeout); reply.size() < longestReply;) {
        std::array<char, 1024> part{};
        pollfd wanted{channel.descriptor(), POLLIN};
        if (TEMP_FAILURE_RETRY(poll(&wanted, 1, int(deadline.remainingTime()))) <= 0)
            throw Error(Tr::tr("It did not answer."));
        const ssize_t count = read(channel.descriptor(), part.data(), part.size());
        if (count <= 0)
            break;
        reply.append(part.data(), count);
    }
    const QString output = QString::fromUtf8(reply).section('\n', 1).simplified();
    if (!reply.startsWith("0\n"))
        throw Error(output.isEmpty() ? Tr::tr("It did not answer.") : Tr::tr("It answered: %1").arg(output));
    return output;
}

}  // namespace ember
