#include "tests/support/ssh_server.h"

#include "tests/support/listener.h"

namespace ember {
namespace {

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
    shop.run("await 'grep -qs listening server.log' || { cat server.log >&2; false; }");
}

SshServer::~SshServer() {
    m_server.terminate();
    m_server.waitForFinished();
}

}  // namespace ember
