find_package(Qt6 6.4 REQUIRED COMPONENTS Core LinguistTools)
if(EMBER_BUILD_WINDOW)
    find_package(Qt6 REQUIRED COMPONENTS Widgets Svg Charts)
endif()
find_package(Boost 1.81 REQUIRED CONFIG)
find_package(CLI11 REQUIRED CONFIG)

find_package(PkgConfig REQUIRED)
foreach(package IN ITEMS libelf libdw libtraceevent libseccomp libzstd libdeflate zlib liblzma libxxhash)
    pkg_check_modules(${package} REQUIRED IMPORTED_TARGET ${package})
endforeach()

find_path(EMBER_DEBUGINFOD_HEADERS elfutils/debuginfod.h REQUIRED)  # the library is loaded on demand
find_path(EMBER_PROTOZERO_HEADERS protozero/pbf_reader.hpp REQUIRED)
find_library(EMBER_LIBIBERTY iberty REQUIRED)

# The disassembler loads it on demand, by the name of its file.
find_library(EMBER_LLVM NAMES libLLVM.so.19.1 LLVM-22 LLVM-21 LLVM-20 LLVM-19 LLVM-18 LLVM-17 LLVM-16 LLVM REQUIRED)
file(REAL_PATH "${EMBER_LLVM}" EMBER_LLVM_NAME)
cmake_path(GET EMBER_LLVM_NAME FILENAME EMBER_LLVM_NAME)

include(ThreadWeaver)
