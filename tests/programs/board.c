// Runs without a C library on aarch64, 32-bit ARM or i386. In _start > run > outer > inlined > leaf it writes out
// what perf would sample: a word for each of perf's registers, then the stack. With IN_HANDLER (aarch64 only) that
// happens in a signal handler, which returns through RESTORER or else the kernel's trampoline.
#define CALLED __attribute__((noinline))

typedef unsigned long Word;

void capture(Word* registers);
Word systemCall(Word first, Word second, Word third, Word fourth, Word number);
void restorer(void);

#if defined(__aarch64__)
enum { RegisterCount = 33, StackPointer = 31, Write = 64, Exit = 93 };
__asm__(".text\n.global _start\n.type _start, %function\n"
        "_start: .cfi_startproc\n.cfi_undefined x30\nmov x0, sp\nbl run\n.cfi_endproc\n.size _start, . - _start\n"
        "capture: stp x29, x30, [x0, #232]\nmov x1, sp\nstp x1, x30, [x0, #248]\nret\n"
        "systemCall: mov x8, x4\nsvc #0\nret\n"
        "beforeRestorer: nop\nrestorer: mov x8, #139\nsvc #0\n");
#elif defined(__arm__)
enum { RegisterCount = 16, StackPointer = 13, Write = 4, Exit = 1 };
__asm__(".text\n.cfi_sections .debug_frame\n.global _start\n.thumb_func\n"
        "_start: .cfi_startproc\n.cfi_undefined lr\nmov r0, sp\nbl run\n.cfi_endproc\n.size _start, . - _start\n"
        ".thumb_func\ncapture: stm r0, {r0-r12}\nstr sp, [r0, #52]\nbic r1, lr, #1\nstr r1, [r0, #60]\nbx lr\n"
        ".thumb_func\nsystemCall: push {r7, lr}\nldr r7, [sp, #8]\nsvc #0\npop {r7, pc}\n");
#else
enum { RegisterCount = 12, StackPointer = 7, Write = 4, Exit = 1 };
__asm__(".text\n.global _start\n.type _start, @function\n"
        "_start: .cfi_startproc\n.cfi_undefined eip\npush %esp\ncall run\n.cfi_endproc\n.size _start, . - _start\n"
        "capture: mov 4(%esp), %eax\nmov %ebp, 24(%eax)\nlea 4(%esp), %ecx\nmov %ecx, 28(%eax)\n"
        "mov (%esp), %ecx\nmov %ecx, 32(%eax)\nret\n"
        "systemCall: push %ebx\nmov 8(%esp), %ebx\nmov 12(%esp), %ecx\nmov 16(%esp), %edx\nmov 24(%esp), %eax\n"
        "int $0x80\npop %ebx\nret\n");
#endif

static Word registers[RegisterCount];
static Word stackTop;

CALLED void leaf(void) {
    capture(registers);
    systemCall(1, (Word)registers, sizeof registers, 0, Write);
    systemCall(1, registers[StackPointer], (stackTop - registers[StackPointer] + 7) / 8 * 8, 0, Write);
}

static inline __attribute__((always_inline)) void inlined(void) {
    leaf();
}

CALLED void outer(Word size) {
    volatile char* room = __builtin_alloca(size);  // so that this frame can be left only through its frame pointer
    room[0] = 0;
    inlined();
}

#ifdef IN_HANDLER
CALLED void handler(void) {
    registers[0] = (Word)__builtin_return_address(0);
    outer(stackTop % 64 + 1);
}

CALLED void victim(void) {
    enum { SigAction = 134, GetPid = 172, Kill = 129, Signal = 10, HasRestorer = 0x04000000 };
    const Word action[4] = {(Word)handler, RESTORER ? HasRestorer : 0, (Word)restorer, 0};
    systemCall(Signal, (Word)action, 0, 8, SigAction);
    systemCall(systemCall(0, 0, 0, 0, GetPid), Signal, 0, 0, Kill);
}
#endif

void run(Word top) {
    stackTop = top;
#ifdef IN_HANDLER
    victim();
#else
    outer(top % 64 + 1);
#endif
    systemCall(0, 0, 0, 0, Exit);
}
