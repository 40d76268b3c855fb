#include "app/heap_library/connection.h"

#include "app/heap_library/next_symbol.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cstring>
#include <ctime>
#include <new>

namespace ember::heap {
namespace {

constexpr std::uint64_t second = 1'000'000'000;
constexpr std::uint64_t patience = 5 * second;

int (*readClock)(clockid_t, timespec*) = nullptr;
Greeting greeting;
Channel* inheritedChannel = nullptr;

std::size_t channelSize() {
    return sizeof(Channel) + invitation.ringSize();
}

template <class Object>
Object* mapMemory(std::size_t size, int flags, long file) {
    const long address = syscall(SYS_mmap, nullptr, size, PROT_READ | PROT_WRITE, flags, file, 0);
    return address == -1 ? nullptr : reinterpret_cast<Object*>(address);
}

// A shell has a `getenv` of its own, which may allocate.
Invitation findInvitation() {
    std::array<std::uint64_t, 4> numbers{};
    for (char** entry = environ; *entry; ++entry) {
        std::string_view text = *entry;
        if (!text.starts_with(invitationVariable) || (*entry)[invitationVariable.size()] != '=')
            continue;
        text.remove_prefix(invitationVariable.size() + 1);
        for (std::size_t index = 0; const char letter : text) {
            if (letter == ',')
                ++index;
            else if (index < numbers.size())
                numbers[index] = (numbers[index] * 10) + (letter - '0');
        }
        break;
    }
    return std::bit_cast<Invitation>(numbers);
}

// Once for each program, by its first thread. The vDSO's clock is the kernel's even where the program's is faked.
void prepare() {
    invitation = findInvitation();
    if (invitation.interval == 0)
        return;
    const std::uintptr_t clock =
        findBeforeUs("__vdso_clock_gettime").address | findBeforeUs("__kernel_clock_gettime").address;
    readClock = clock != 0 ? reinterpret_cast<decltype(readClock)>(clock) : &clock_gettime;
    allocatorCode = findAfterUs("malloc").code;
    greeting = {.secret = invitation.secret, .library = ownCode(), .hasOwnMalloc = findBeforeUs("malloc").address != 0};
    auto* fresh = mapMemory<Connection>(sizeof(Connection), MAP_PRIVATE | MAP_ANONYMOUS, -1);
    if (fresh && syscall(SYS_madvise, fresh, sizeof(Connection), MADV_WIPEONFORK) == 0)
        connection = fresh;
}

bool greet(int file) {
    sockaddr_un address = invitation.address();
    iovec content{&greeting, sizeof greeting};
    alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof file)> control{};
    const msghdr message{&address, sizeof address, &content, 1, control.data(), control.size(), 0};
    auto* rights = new (control.data()) cmsghdr{CMSG_LEN(sizeof file), SOL_SOCKET, SCM_RIGHTS};
    std::memcpy(CMSG_DATA(rights), &file, sizeof file);
    const timeval timeout{patience / second, 0};

    const long socket = syscall(SYS_socket, AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    syscall(SYS_setsockopt, socket, SOL_SOCKET, SO_SNDTIMEO, &timeout, sizeof timeout);
    greeting.pid = connection->pid;
    greeting.time = now();
    long sent = 0;
    while ((sent = syscall(SYS_sendmsg, socket, &message, MSG_NOSIGNAL)) < 0 && errno == EINTR &&
           now() < greeting.time + patience) {
    }
    syscall(SYS_close, socket);
    return sent > 0;
}

void connect() {
    if (inheritedChannel)
        syscall(SYS_munmap, std::exchange(inheritedChannel, nullptr), channelSize());
    connection->pid = std::int32_t(syscall(SYS_getpid));
    rlimit fileSize{};  // a larger file would raise SIGXFSZ
    if (syscall(SYS_getrlimit, RLIMIT_FSIZE, &fileSize) != 0 || fileSize.rlim_cur < channelSize())
        return;
    const long file = syscall(SYS_memfd_create, "emberscope-heap", MFD_CLOEXEC | MFD_ALLOW_SEALING);
    if (file < 0)
        return;
    if (syscall(SYS_ftruncate, file, channelSize()) == 0 && syscall(SYS_fcntl, file, F_ADD_SEALS, F_SEAL_SHRINK) == 0)
        inheritedChannel = mapMemory<Channel>(channelSize(), MAP_SHARED, file);
    if (inheritedChannel && greet(int(file)))
        connection->channel.store(inheritedChannel, std::memory_order_release);
    syscall(SYS_close, file);
}

// A recorder that has stalled once is not waited for again until it has moved on.
bool awaitRoom(Channel& channel, std::uint64_t released) {
    constexpr timespec nap{0, 100'000};
    const KeptErrno kept;
    const std::uint64_t deadline = now() + patience;
    while (channel.released == released) {
        if (channel.isClosed || connection->stalledAt == released + 1 || now() > deadline) {
            connection->stalledAt = released + 1;
            ++channel.dropped;
            return false;
        }
        syscall(SYS_clock_nanosleep, CLOCK_MONOTONIC, 0, &nap, nullptr);
    }
    return true;
}

// Reading the clock makes the CPU wait for all that is in flight, which reading its cycle counter does not.
std::uint64_t roughlyNow() {
#ifdef __x86_64__
    constexpr std::uint64_t staleAfter = 20'000;  // cycles
    thread_local std::uint64_t time = 0;
    thread_local std::uint64_t readAt = 0;
    if (const std::uint64_t cycles = __builtin_ia32_rdtsc(); cycles - readAt > staleAfter) {
        readAt = cycles;
        time = now();
    }
    return time;
#else
    return now();
#endif
}

}  // namespace

std::uint64_t now() {
    timespec time{};
    readClock(clockid_t(invitation.clock), &time);
    return (std::uint64_t(time.tv_sec) * second) + time.tv_nsec;
}

Channel* openChannel() {
    static bool isPrepared = false;
    if (!isPrepared && environ) {
        isPrepared = true;
        prepare();
    }
    if (connection && !connection->wasTried.load(std::memory_order_relaxed) && !connection->wasTried.exchange(true))
        connect();
    Channel* channel = currentChannel();
    return channel && !channel->isClosed.load(std::memory_order_relaxed) ? channel : nullptr;
}

Message::Message(Channel& channel, std::uint64_t position, std::size_t size)
    : m_words(reinterpret_cast<std::uint64_t*>(channel.ring() + (position & (invitation.ringSize() - 1)))),
      m_stamp(MessageHead::stampAt(position)),
      m_wordCount(size / 8) {}

Message::Message(Channel& channel, std::size_t bodySize) {
    const std::size_t size = sizeof(MessageHead) + ((bodySize + 7) / 8 * 8);
    const std::size_t ringSize = invitation.ringSize();
    std::uint64_t position = 0;
    std::size_t padding = 0;
    for (bool isReserved = false; !isReserved;) {
        const std::uint64_t released = channel.released.load(std::memory_order_acquire);
        position = channel.reserved.load(std::memory_order_relaxed);
        const std::size_t toEnd = ringSize - (position & (ringSize - 1));
        padding = size > toEnd ? toEnd : 0;
        if (position + padding + size - released <= ringSize)
            isReserved = channel.reserved.compare_exchange_weak(position, position + padding + size);
        else if (!awaitRoom(channel, released))
            return;
    }
    if (padding > 0)
        Message(channel, position, padding).send(MessageKind::Padding);
    *this = Message(channel, position + padding, size);
    __builtin_prefetch(m_words + 64, 1);  // the recorder's CPU has the ring's lines
    body().time = size > sizeof(MessageHead) + sizeof(MessageBody) ? now() : roughlyNow();
}

}  // namespace ember::heap
