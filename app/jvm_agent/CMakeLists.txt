# It is loaded into JVMs of any age, on glibc or musl. So it links no library, and takes the C functions from its host.
add_library(emberscope-jvm MODULE class_origins.cpp dump_file.cpp hotspot.cpp java_names.cpp main.cpp)
target_include_directories(emberscope-jvm PRIVATE "${PROJECT_SOURCE_DIR}")
target_compile_options(emberscope-jvm PRIVATE -O2 -fno-exceptions -fno-rtti -fno-threadsafe-statics -fno-sanitize=all
                       -U_FORTIFY_SOURCE -U_GLIBCXX_ASSERTIONS)
target_link_options(emberscope-jvm PRIVATE -nostdlib -fno-sanitize=all)
target_link_libraries(emberscope-jvm PRIVATE gcc)  # its static part, for atomics
set_target_properties(emberscope-jvm PROPERTIES CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON
                      LIBRARY_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${EMBER_HELPERS_FROM_PROGRAMS}")
install(TARGETS emberscope-jvm DESTINATION "${CMAKE_INSTALL_LIBEXECDIR}/emberscope" COMPONENT cli)
