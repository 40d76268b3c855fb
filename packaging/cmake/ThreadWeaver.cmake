# Defines Ember::ThreadWeaver: the system's KF6 build, or else a Qt 6 build of Debian 12's source package,
# made once in the user's cache.

find_package(KF6ThreadWeaver QUIET CONFIG)
if(KF6ThreadWeaver_FOUND)
    add_library(Ember::ThreadWeaver ALIAS KF6::ThreadWeaver)
    return()
endif()

set(EMBER_THREADWEAVER_ARCHIVE "" CACHE FILEPATH "ThreadWeaver 5.103.0's source archive, to build without a network")

set(cache "$ENV{XDG_CACHE_HOME}")
if(NOT cache)
    set(cache "$ENV{HOME}/.cache")
endif()
set(prefix "${cache}/emberscope-build/threadweaver-5.103.0")

if(NOT EXISTS "${prefix}/lib/cmake/KF5ThreadWeaver/KF5ThreadWeaverConfig.cmake")
    message(STATUS "Building ThreadWeaver for Qt 6 into ${prefix}")
    execute_process(COMMAND "${PROJECT_SOURCE_DIR}/packaging/build-threadweaver" "${prefix}" "${EMBER_THREADWEAVER_ARCHIVE}"
                    COMMAND_ERROR_IS_FATAL ANY)
endif()
find_package(KF5ThreadWeaver REQUIRED CONFIG PATHS "${prefix}" NO_DEFAULT_PATH)
add_library(Ember::ThreadWeaver ALIAS KF5::ThreadWeaver)
