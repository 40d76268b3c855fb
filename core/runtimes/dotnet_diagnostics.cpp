#include "core/runtimes/dotnet_diagnostics.h"

#include "core/base/file.h"

#include <QDataStream>
#include <QDir>

#include <fcntl.h>
#include <sys/socket.h>
#include <sys/un.h>

namespace ember {
namespace {

enum class ProcessCommand : std::uint8_t { EnablePerfMap = 5, DisablePerfMap = 6 };

constexpr int ipcHeaderSize = 20;

// The folder of its socket, as we can reach it.
QString temporaryFolderOf(Pid pid) {
    const QString proc = "/proc/" + QString::number(pid);
    QFile environment(proc + "/environ");
    environment.open(QIODevice::ReadOnly);
    for (const QByteArray& entry : environment.readAll().split('\0')) {
        if (entry.startsWith("TMPDIR=/"))
            return proc + "/root" + entry.mid(entry.indexOf('/'));
    }
    return proc + "/root/tmp";
}

// The socket's name has the pid that the process sees and its start time, which is field 22 of `stat`.
QString socketPatternOf(Pid pid) {
    QFile stat(QString("/proc/%1/stat").arg(pid));
    stat.open(QIODevice::ReadOnly);
    const QByteArray fields = stat.readAll();
    return "dotnet-diagnostic-*-" + fields.mid(fields.lastIndexOf(')')).split(' ').value(20) + "-socket";
}

File connectToRuntime(Pid pid) {
    const QDir folder(temporaryFolderOf(pid));
    for (const QString& name : folder.entryList({socketPatternOf(pid)}, QDir::System)) {
        const File node(::open(toPath(folder.filePath(name)).c_str(), O_PATH | O_NOFOLLOW | O_CLOEXEC));
        sockaddr_un address{.sun_family = AF_UNIX};
        node.link().native().copy(&address.sun_path[0], sizeof address.sun_path - 1);  // the path may be too long
        const int descriptor = ::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
        if (descriptor < 0)
            break;
        File socket(descriptor);
        const timeval timeout{.tv_sec = 5};
        for (const int direction : {SO_SNDTIMEO, SO_RCVTIMEO})
            setsockopt(descriptor, SOL_SOCKET, direction, &timeout, sizeof timeout);
        ucred peer{};
        socklen_t size = sizeof peer;
        if (::connect(descriptor, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0 &&
            getsockopt(descriptor, SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0 && peer.pid == pid)
            return socket;
    }
    return File(-1);
}

// The header is a magic text, the message's size, a command set, a command and two spare bytes.
bool sendToRuntime(Pid pid, ProcessCommand command, const QByteArray& payload) {
    constexpr std::uint8_t processCommands = 4;
    QByteArray message("DOTNET_IPC_V1\0", 14);
    QDataStream header(&message, QIODevice::Append);
    header.setByteOrder(QDataStream::LittleEndian);
    header << quint16(ipcHeaderSize + payload.size()) << processCommands << raw(command) << quint16(0);
    message += payload;

    const File socket = connectToRuntime(pid);
    QByteArray reply(ipcHeaderSize + 4, '\1');
    return send(socket.descriptor(), message.constData(), message.size(), MSG_NOSIGNAL) == message.size() &&
           recv(socket.descriptor(), reply.data(), reply.size(), MSG_WAITALL) == reply.size() &&
           reply.endsWith(QByteArray("\xff\0\0\0\0\0\0\0", 8));  // the server's OK, and the result 0
}

}  // namespace

bool enableDotnetPerfMap(Pid pid) {
    return sendToRuntime(pid, ProcessCommand::EnablePerfMap, QByteArray("\1\0\0\0", 4));
}

void disableDotnetPerfMap(Pid pid) {
    sendToRuntime(pid, ProcessCommand::DisablePerfMap, {});
}

}  // namespace ember
