find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets Svg Charts LinguistTools)
find_package(Boost 1.81 REQUIRED CONFIG)
find_package(CLI11 REQUIRED CONFIG)

find_package(PkgConfig REQUIRED)
foreach(package IN ITEMS libelf libdw libzstd libdeflate zlib liblzma)
    pkg_check_modules(${package} REQUIRED IMPORTED_TARGET ${package})
endforeach()

find_path(EMBER_DEBUGINFOD_HEADERS elfutils/debuginfod.h REQUIRED)  # the library is loaded on demand
find_library(EMBER_LIBIBERTY iberty REQUIRED)

include(ThreadWeaver)
