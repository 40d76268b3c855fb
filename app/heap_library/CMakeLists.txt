# It is preloaded into any program, so it must not bring the C++ library or a sanitizer with it.
add_library(emberscope-heap MODULE
    allocations.cpp connection.cpp malloc_hooks.cpp mmap_hooks.cpp new_hooks.cpp next_symbol.cpp stack_walk.cpp)
target_include_directories(emberscope-heap PRIVATE "${PROJECT_SOURCE_DIR}")
target_compile_options(emberscope-heap PRIVATE -O2 -fno-exceptions -fno-rtti -fno-threadsafe-statics -fno-sanitize=all
                       -fasynchronous-unwind-tables -fsized-deallocation -ftls-model=initial-exec
                       -U_FORTIFY_SOURCE -U_GLIBCXX_ASSERTIONS -U_FILE_OFFSET_BITS)
target_link_options(emberscope-heap PRIVATE -nostdlib -fno-sanitize=all LINKER:-z,now,-z,separate-code)
target_link_libraries(emberscope-heap PRIVATE c gcc)
set_target_properties(emberscope-heap PROPERTIES CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON
                      LIBRARY_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${EMBER_HELPERS_FROM_PROGRAMS}")
install(TARGETS emberscope-heap DESTINATION "${CMAKE_INSTALL_LIBEXECDIR}/emberscope" COMPONENT cli)
