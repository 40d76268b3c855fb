// The Unix sockets on which runtimes take commands. They lie in a temporary folder, where anyone could put another.
#pragma once

#include "core/base/file.h"
#include "core/base/ids.h"

#include <sys/socket.h>
#include <sys/un.h>

namespace ember {

class ControlAddress {
public:
    explicit ControlAddress(const Path& path) {
        path.native().copy(&m_address.sun_path[0], sizeof m_address.sun_path - 1);
    }

    // It is safe in a forked child.
    bool connect(const Descriptor& socket) const {
        return ::connect(socket.descriptor(), reinterpret_cast<const sockaddr*>(&m_address), sizeof m_address) == 0;
    }

private:
    sockaddr_un m_address{.sun_family = AF_UNIX};
};

inline bool isConnectedTo(const Descriptor& socket, Pid process) {
    ucred peer{};
    socklen_t size = sizeof peer;
    return getsockopt(socket.descriptor(), SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0 && peer.pid == process;
}

}  // namespace ember
