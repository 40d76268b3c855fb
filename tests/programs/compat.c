// Makes the system calls of i386 without a C library: 50 getpid, a wait of 30 ms for a futex, and perhaps an exec.
// Built as a 64-bit program, it makes them all the same.

static int word;
static const int timeout[2] = {0, 30000000};

static int call(int number, long first, long second, long third, long fourth) {
    int result;
    __asm__ volatile("int $0x80" : "=a"(result) : "a"(number), "b"(first), "c"(second), "d"(third), "S"(fourth) : "memory");
    return result;
}

void _start(void) {
    enum { Exit = 1, Execve = 11, Getpid = 20, Futex = 240, WaitPrivate = 128 };
    for (int turn = 0; turn < 50; ++turn)
        call(Getpid, 0, 0, 0, 0);
    call(Futex, (long)&word, WaitPrivate, 0, (long)timeout);
#ifdef THEN_EXEC
    static const char* const words[] = {"/bin/true", 0};
    call(Execve, (long)words[0], (long)words, 0, 0);
#endif
    call(Exit, 0, 0, 0, 0);
}
