# A folder includes only the folders above it, which `./dev lint` checks.
ember_library(FOLDERS
    base
    jobs
    statistics
    model
    heap
    runtimes
    accesses
    perfdata
    rings
    unwind
    symbols
    symbols/go
    symbols/elf
    symbols/dwarf
    symbols/kernel
    symbols/jit
    symbols/sources
    python
    tracepoints
    syscalls
    ingest/process
    ingest/schedule
    ingest
    table
    query/filter
    query
    features/events
    features/health
    features/samples
    features/source
    features/branches
    features/data
    features/waits
    features/timeline
    features/calltree
    features/flame
    features/counters
    features/ratios
    features/functions
    features/memory
    features/overview
    features/compare
    formats/import
    formats/folded
    formats/perf_script
    formats/pprof
    formats/py_spy
    formats/speedscope
    formats/cpuprofile
    formats/firefox
    formats/goroutines
    formats/heaptrack
    formats/svg
    formats/ember
    formats/runs
    formats
    formats/perf_stat
    capture/host
    capture/plan
    capture/jvm
    capture/cache
    history
    capture/python
    capture/heap
    capture/stream
    capture/record
    capture/repeat
    capture/stat
)
target_link_libraries(core PUBLIC Ember::ThreadWeaver PkgConfig::libelf PkgConfig::libdw ${EMBER_LIBIBERTY}
                      PkgConfig::libtraceevent PkgConfig::libseccomp
                      PkgConfig::libzstd PkgConfig::libdeflate PkgConfig::zlib PkgConfig::liblzma PkgConfig::libxxhash)

ember_resources(counters counters/*)
ember_resources(events events/*.json)
ember_resources(scripts scripts/*.sh)
ember_resources(svg svg/*)
ember_data("" "${PROJECT_SOURCE_DIR}/resources/demo.ember")

set_source_files_properties(features/source/disassembler.cpp PROPERTIES
                            COMPILE_DEFINITIONS EMBER_LLVM_NAME="${EMBER_LLVM_NAME}")
set_source_files_properties(capture/plan/installed_files.cpp PROPERTIES COMPILE_DEFINITIONS
                            "EMBER_DATA_FOLDER=\"${EMBER_DATA_FROM_PROGRAMS}\"")
set_source_files_properties(base/beside_programs.cpp PROPERTIES COMPILE_DEFINITIONS
                            "EMBER_HELPER_FOLDER=\"${EMBER_HELPERS_FROM_PROGRAMS}\"")
