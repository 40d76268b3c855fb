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
install(TARGETS emberscope-demo)
