cmake_minimum_required(VERSION 3.25)
project(Emberscope VERSION 0.1.0 DESCRIPTION "A profiler for Linux, built on perf" LANGUAGES CXX)

option(EMBER_BUILD_WINDOW "Build the window; without it, no graphical library is needed" ON)
option(EMBER_BUILD_TESTS "Build the tests" OFF)
option(EMBER_WARNINGS_AS_ERRORS "Fail the build on any compiler warning" OFF)

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/packaging/cmake")
include(GNUInstallDirs)
include(Toolchain)
include(Dependencies)
include(Targets)

add_subdirectory(core)
add_subdirectory(translations)
# The time is spent in core and Qt, so the rest may build a fifth sooner. Clang would refuse the precompiled headers.
add_compile_options($<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-O1>)
if(EMBER_BUILD_WINDOW)
    add_subdirectory(ui)
endif()
add_subdirectory(app)
add_subdirectory(packaging)

if(EMBER_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
