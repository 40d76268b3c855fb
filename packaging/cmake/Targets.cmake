# What the libraries and programs share.

add_library(ember_common INTERFACE)
target_include_directories(ember_common INTERFACE "${PROJECT_SOURCE_DIR}")
target_compile_definitions(ember_common INTERFACE EMBER_VERSION="${PROJECT_VERSION}" QT_NO_NARROWING_CONVERSIONS_IN_CONNECT)
# With -fPIE, programs could not share the libraries' precompiled headers.
target_compile_options(ember_common INTERFACE $<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:-fPIC>)
target_link_libraries(ember_common INTERFACE Qt6::Core Boost::headers)

# Data lies at the same place relative to the programs in the build tree as under any prefix.
file(RELATIVE_PATH EMBER_DATA_FROM_PROGRAMS "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/emberscope")
file(RELATIVE_PATH EMBER_HELPERS_FROM_PROGRAMS "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBEXECDIR}/emberscope")

# ember_data(FOLDER files...) puts files into that folder of the data.
function(ember_data folder)
    foreach(file IN LISTS ARGN)
        cmake_path(GET file FILENAME name)
        configure_file("${file}" "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${EMBER_DATA_FROM_PROGRAMS}/${folder}/${name}" COPYONLY)
    endforeach()
    install(FILES ${ARGN} DESTINATION "${CMAKE_INSTALL_DATADIR}/emberscope/${folder}" COMPONENT cli)
endfunction()

# ember_precompiled_headers(NAME LINKS targets... HEADERS headers...) makes one set for many targets to share.
function(ember_precompiled_headers name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LINKS;HEADERS")
    file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/${name}.cpp" CONTENT "")
    add_library(${name} OBJECT EXCLUDE_FROM_ALL "${PROJECT_BINARY_DIR}/${name}.cpp")
    target_link_libraries(${name} PRIVATE ember_common ${arg_LINKS})
    target_precompile_headers(${name} PRIVATE ${arg_HEADERS})
endfunction()

set(EMBER_CORE_HEADERS
    <algorithm> <array> <filesystem> <functional> <map> <memory> <mutex> <optional> <ranges> <span> <string> <vector>
    <boost/unordered/unordered_flat_map.hpp> <QCoreApplication> <QLocale> <QRegularExpression> <QString> <QStringList>
    # Nearly every folder includes the model, and in the window the session, at up to a second each.
    # Without them, Clang still finds a missing include.
    "$<$<CXX_COMPILER_ID:GNU>:${PROJECT_SOURCE_DIR}/core/model/recording.h>")
set(EMBER_WIDGET_HEADERS
    <QAbstractItemModel> <QAction> <QApplication> <QBoxLayout> <QLabel> <QMouseEvent> <QPainter> <QPushButton> <QWidget>
    "$<$<CXX_COMPILER_ID:GNU>:${PROJECT_SOURCE_DIR}/ui/session/session.h>")
ember_precompiled_headers(pch_core HEADERS ${EMBER_CORE_HEADERS})
if(EMBER_BUILD_WINDOW)
    ember_precompiled_headers(pch_ui LINKS Qt6::Widgets HEADERS ${EMBER_CORE_HEADERS} ${EMBER_WIDGET_HEADERS})
endif()

# ember_sources(TARGET folders...) adds the sources of these folders. A unity build compiles each folder as one unit.
function(ember_sources target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    foreach(folder IN LISTS ARGN)
        file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        string(MAKE_C_IDENTIFIER "${folder}" group)
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
        target_sources(${target} PRIVATE ${sources})
    endforeach()
endfunction()

# ember_library(FOLDERS folders...) builds a static library that is named after the current folder.
function(ember_library)
    cmake_parse_arguments(PARSE_ARGV 0 arg "" "" "FOLDERS")
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME name)
    add_library(${name} STATIC)
    ember_sources(${name} ${arg_FOLDERS})
    target_link_libraries(${name} PUBLIC ember_common)
    if(name STREQUAL "ui")
        set_target_properties(ui PROPERTIES AUTOMOC ON)
        target_precompile_headers(ui REUSE_FROM pch_ui)
    else()
        target_precompile_headers(${name} REUSE_FROM pch_core)
    endif()
endfunction()

# ember_resources(NAME patterns...) embeds files of resources/ in the current folder's library, as `:/PATH`.
function(ember_resources name)
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME library)
    set(base "${PROJECT_SOURCE_DIR}/resources")
    list(TRANSFORM ARGN PREPEND "${base}/" OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${patterns})
    qt_add_resources(${library} ${name} PREFIX / BASE "${base}" FILES ${files})
endfunction()
