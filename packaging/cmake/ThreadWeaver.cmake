# Defines Ember::ThreadWeaver: the system's KF6 build, or else a Qt 6 build of Debian 12's source package,
# made once in the user's cache.

find_package(KF6ThreadWeaver QUIET CONFIG)
if(KF6ThreadWeaver_FOUND)
    add_library(Ember::ThreadWeaver ALIAS KF6::ThreadWeaver)
    return()
endif()

set(prefix "${EMBER_CACHE}/threadweaver-5.103.0")
set(archive "${PROJECT_SOURCE_DIR}/packaging/threadweaver.tar.xz")  # source archives bring it along
if(NOT EXISTS "${archive}")
    set(archive "${EMBER_CACHE}/threadweaver.tar.xz")
endif()

if(NOT EXISTS "${prefix}/lib/cmake/KF5ThreadWeaver/KF5ThreadWeaverConfig.cmake")
    message(STATUS "Building ThreadWeaver for Qt 6 into ${prefix}")
    execute_process(COMMAND "${PROJECT_SOURCE_DIR}/packaging/build-threadweaver" "${prefix}" "${archive}"
                    COMMAND_ERROR_IS_FATAL ANY)
endif()
find_package(KF5ThreadWeaver REQUIRED CONFIG PATHS "${prefix}" NO_DEFAULT_PATH)
add_library(Ember::ThreadWeaver ALIAS KF5::ThreadWeaver)
