# Language level, warnings, and the tools that make a build quick where they are installed.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)  # Qt's packages demand it
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)  # with them, the moc of Qt 6.4 stumbles over <concepts>

# What is downloaded or built once for all clones.
if("$ENV{XDG_CACHE_HOME}" STREQUAL "")
    set(EMBER_CACHE "$ENV{HOME}/.cache/emberscope-build")
else()
    set(EMBER_CACHE "$ENV{XDG_CACHE_HOME}/emberscope-build")
endif()

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")  # as fast here, and builds sooner

# Sources of one folder instantiate much the same templates, so compiling them as one halves the build.
option(CMAKE_UNITY_BUILD "Compile the sources of each folder as one" ON)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    add_compile_options(-fno-semantic-interposition)  # -fPIC alone forbids inlining across functions
    # GCC 12 misreports string concatenation (its bug 105329), and GCC 14 any lookup by a temporary key.
    add_compile_options(-Wno-restrict -Wno-dangling-reference)
    if(CMAKE_UNITY_BUILD)  # GCC then takes each source for a header
        add_compile_options(-Wno-subobject-linkage)
    endif()
elseif(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    # With precompiled headers, Clang blames us for what std::stable_sort of libstdc++ 12 calls.
    add_compile_options(-Wno-deprecated-declarations)
endif()
set(CMAKE_COMPILE_WARNING_AS_ERROR ${EMBER_WARNINGS_AS_ERRORS})

find_program(EMBER_CCACHE ccache)
if(EMBER_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER
        env CCACHE_SLOPPINESS=pch_defines,time_macros CCACHE_DEPEND=1 CCACHE_INODECACHE=1 "${EMBER_CCACHE}")
endif()

include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=mold EMBER_HAS_MOLD)
if(EMBER_HAS_MOLD)
    add_link_options(-fuse-ld=mold)
endif()
add_link_options(LINKER:--as-needed)
