#include "core/runtimes/dotnet_diagnostics.h"

#include "core/base/proc_files.h"
#include "core/runtimes/control_socket.h"

#include <QDataStream>
#include <QDir>

#include <fcntl.h>

namespace ember {
namespace {

enum class ProcessCommand : std::uint8_t { EnablePerfMap = 5, DisablePerfMap = 6 };

constexpr int ipcHeaderSize = 20;

// The folder of its socket, as we can reach it.
QString temporaryFolderOf(Pid pid) {
    const QString root = toQString(procFolderOf(pid) / "root");
    for (const QByteArray& entry : readProcFile(pid, "environ").split('\0')) {
        if (entry.startsWith("TMPDIR=/"))
            return root + entry.mid(entry.indexOf('/'));
    }
    return root + "/tmp";
}

// The socket's name has the pid that the process sees, and its start time.
Descriptor connectToRuntime(Pid pid) {
    constexpr int startTimeField = 22;
    const QString pattern = QString("dotnet-diagnostic-*-%1-socket").arg(statFieldOf(pid, startTimeField).value_or(0));
    const QDir folder(temporaryFolderOf(pid));
    for (const QString& name : folder.entryList({pattern}, QDir::System)) {
        const File node(::open(toPath(folder.filePath(name)).c_str(), O_PATH | O_NOFOLLOW | O_CLOEXEC));
        Descriptor socket(::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0));
        if (!socket.isOpen())
            break;
        const timeval timeout{.tv_sec = 5};
        for (const int direction : {SO_SNDTIMEO, SO_RCVTIMEO})
            setsockopt(socket.descriptor(), SOL_SOCKET, direction, &timeout, sizeof timeout);
        if (ControlAddress(node.link()).connect(socket) && isConnectedTo(socket, pid))  // its own path may be too long
            return socket;
    }
    return Descriptor();
}

// The header is a magic text, the message's size, a command set, a command and two spare bytes.
bool sendToRuntime(Pid pid, ProcessCommand command, const QByteArray& payload) {
    constexpr std::uint8_t processCommands = 4;
    QByteArray message("DOTNET_IPC_V1\0", 14);
    QDataStream header(&message, QIODevice::Append);
    header.setByteOrder(QDataStream::LittleEndian);
    header << quint16(ipcHeaderSize + payload.size()) << processCommands << raw(command) << quint16(0);
    message += payload;

    const Descriptor socket = connectToRuntime(pid);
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
