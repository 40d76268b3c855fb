// C, C++ and Rust.
#include "core/runtimes/runtime.h"

namespace ember {

Runtime nativeRuntime() {
    return {
        .libraries = {"libc.so*", "libc-2.*", "libpthread*", "ld-*", "libc++.*", "libstdc++.*", "libgomp.*",
                      "libomp.*"},
        .hashes = {R"(::h[0-9a-f]{16}\b|\[[0-9a-f]{12,16}\])"},  // Rust
        .serialNumbers = {R"((?<= \[line )\d+(?=\]))"},          // an inlined C++ lambda
        .entryPoints =
            {// glibc and musl
             "_start", "main", "__libc_start_main", "__libc_start_call_main", "libc_start_main_stage2", "start_thread",
             "thread_start", "clone", "clone3", "__clone", "__clone3", "_dl_start_user", "_dl_start", "_dl_init",
             // Android's Bionic
             "__libc_init", "__start_thread", "__pthread_start",
             // Fibers of makecontext and Boost.Context
             "__start_context", "__startcontext", "make_fcontext",
             // C++, OpenMP, Qt and Rust
             "execute_native_thread_routine", "gomp_thread_start", "__kmp_launch_worker", "QThreadPrivate::start",
             "std::rt::lang_start*", "*::thread_start"},
        .allocators = {"malloc", "calloc", "realloc", "free", "cfree", "memalign", "aligned_alloc", "posix_memalign",
                       "_int_malloc", "_int_free", "operator new", "operator new[]", "operator delete",
                       "operator delete[]", "__rust_alloc", "__rust_realloc", "__rust_dealloc"},
        .packageSources = {"*/include/c++/*", "*/.conan*", "*/vcpkg_installed/*", "/rustc/*", "/rust/deps/*",
                           "*/.cargo/registry/*", "*/.rustup/*"},
    };
}

}  // namespace ember
