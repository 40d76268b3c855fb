#pragma once

#include "core/base/file.h"

#include <netinet/in.h>

namespace ember {

// A socket that listens on a free port of the loopback interface, and never answers.
struct Listener {
    File socket{::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)};
    int port = 0;

    Listener() {
        sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
        socklen_t size = sizeof address;
        auto* generic = reinterpret_cast<sockaddr*>(&address);
        if (::bind(socket.descriptor(), generic, size) != 0 || ::listen(socket.descriptor(), 8) != 0)
            throw std::runtime_error("no port is free");
        ::getsockname(socket.descriptor(), generic, &size);
        port = ntohs(address.sin_port);
    }
};

inline int freePort() {
    return Listener().port;
}

}  // namespace ember
