"""Work whose Python stacks are known. The first argument names the part that runs."""
import ctypes
import dis
import os
import sys
import threading
import time


def spin(seconds):
    end = time.thread_time() + seconds
    while time.thread_time() < end:
        sum(range(20_000))  # the hot line


def compare(left, right):
    spin(0.15)
    return 0


def through_c():
    callback = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_void_p)(compare)
    ctypes.CDLL(None).qsort((ctypes.c_int * 2)(), 2, 4, callback)


def größe():
    spin(0.15)


def 子进程():
    spin(0.15)


def everywhere():
    through_c()
    thread = threading.Thread(target=größe)
    thread.start()
    thread.join()
    if os.fork() == 0:
        子进程()
        os._exit(0)
    os.wait()


def descend(depth=300):
    return list(map(descend, [depth - 1])) if depth else spin(0.3)


def nap():
    time.sleep(0.2)


def contend():
    threads = [threading.Thread(target=spin, args=(0.2,)) for _ in range(2)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    nap()


def serve():
    open("ready", "w").close()
    spin(30)


def heavy():
    spin(0.03)


def light():
    spin(0.03)


def reuse():
    """Code that comes and goes with the same globals, and mostly at the same addresses."""
    for name, callee in [("first", "heavy"), ("other", "light")] * 8:
        exec(f"def {name}(): {callee}()\n{name}()\ndel {name}", globals())


def phases():
    größe()
    spin(1.5)


def print_lines(code=None):
    """For each code object of a large module: its first line, its table, and each offset at which a line starts."""
    if code is None:
        print(sys.version_info.minor)
        with open(threading.__file__, "rb") as source:
            code = compile(source.read(), "threading", "exec")
    table = code.co_linetable if sys.version_info >= (3, 10) else code.co_lnotab
    starts = [f"{offset}:{line}" for offset, line in dis.findlinestarts(code) if line]
    print(code.co_firstlineno, "x" + table.hex(), *starts)
    for constant in code.co_consts:
        if hasattr(constant, "co_code"):
            print_lines(constant)


globals()[sys.argv[1]]()
