find_package(Threads REQUIRED)

add_executable(emberscope-demo main.cpp stages.cpp)
target_include_directories(emberscope-demo PRIVATE "${PROJECT_SOURCE_DIR}")
target_link_libraries(emberscope-demo PRIVATE Threads::Threads)
# Built as a program that is to be profiled should be, whatever the kind of build.
target_compile_options(emberscope-demo PRIVATE -O2 -g -fno-omit-frame-pointer -fno-optimize-sibling-calls)
if(CMAKE_CXX_FLAGS MATCHES "sanitize")
    target_compile_options(emberscope-demo PRIVATE -fno-sanitize=all)
    target_link_options(emberscope-demo PRIVATE -fno-sanitize=all)
endif()

# Its debug information names the copy of its sources that goes wherever it goes. ccache would change those paths.
ember_data(app/demo main.cpp stages.cpp stages.h)
target_compile_options(emberscope-demo PRIVATE "-fdebug-prefix-map=${PROJECT_SOURCE_DIR}=${EMBER_DATA_FROM_PROGRAMS}"
                       "-fdebug-prefix-map=${PROJECT_BINARY_DIR}=." "-fdebug-prefix-map=${CMAKE_CURRENT_BINARY_DIR}=.")
set_target_properties(emberscope-demo PROPERTIES CXX_COMPILER_LAUNCHER "" UNITY_BUILD OFF)
install(TARGETS emberscope-demo COMPONENT cli)
