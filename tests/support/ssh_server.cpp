#include "tests/support/ssh_server.h"

#include <netinet/in.h>

namespace ember {
namespace {

int freePort() {
    const File probe(socket(AF_INET, SOCK_STREAM, 0));
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    auto* generic = reinterpret_cast<sockaddr*>(&address);
    if (probe.descriptor() < 0 || bind(probe.descriptor(), generic, size) != 0 ||
        getsockname(probe.descriptor(), generic, &size) != 0)
        throw std::runtime_error("There is no free port.");
    return ntohs(address.sin_port);
}

constexpr auto setUp = R"sh(
mkdir -p board
for key in server user stranger; do ssh-keygen -q -t ed25519 -N '' -f $key; done
echo "[127.0.0.1]:%1 $(cat server.pub)" >known
cat >config <<END
Host unknown
    UserKnownHostsFile /dev/null
Host stranger
    IdentityFile $PWD/stranger
Host board unknown
    IdentityFile $PWD/user
Host *
    HostName 127.0.0.1
    Port %1
    IdentitiesOnly yes
    UserKnownHostsFile $PWD/known
END
cat >server.conf <<END
ListenAddress 127.0.0.1:%1
HostKey $PWD/server
AuthorizedKeysFile $PWD/user.pub
PasswordAuthentication no
KbdInteractiveAuthentication no
UsePAM yes
StrictModes no
PidFile none
SetEnv HOME=$PWD/board
ForceCommand echo Welcome to the board; cd /mnt; exec \$SSH_ORIGINAL_COMMAND
END
)sh";

}  // namespace

SshServer::SshServer(const Workshop& shop) : m_host{"board", toQString(shop.path("config"))} {
    shop.run(QString(setUp).arg(freePort()));
    m_server.setWorkingDirectory(toQString(shop.path()));
    m_server.setStandardErrorFile(toQString(shop.path("server.log")));
    m_server.start("unshare",
                   {"-m", "sh", "-ec", R"(mount --bind board /mnt; mount -t tmpfs none /run; mkdir -m 755 /run/sshd
                                                     exec /usr/sbin/sshd -D -e -f "$PWD/server.conf")"});
    shop.run("await '[ -s server.log ]'; grep listening server.log || cat server.log >&2");
}

SshServer::~SshServer() {
    m_server.terminate();
    m_server.waitForFinished();
}

}  // namespace ember
