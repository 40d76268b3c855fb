find_package(Qt6 REQUIRED COMPONENTS Test)

# One program holds every test, since linking costs more than running. Each `…_test.cpp` is a CTest entry, labelled
# with its folder. Without the window, only core is tested.
file(GLOB support CONFIGURE_DEPENDS support/*.cpp support/*.h)
if(EMBER_BUILD_WINDOW)
    file(GLOB_RECURSE tests CONFIGURE_DEPENDS *_test.cpp)
    set(libraries ui options Qt6::Test)
    ember_precompiled_headers(pch_tests LINKS Qt6::Widgets Qt6::Test
                              HEADERS ${EMBER_CORE_HEADERS} ${EMBER_WIDGET_HEADERS} <QTemporaryDir> <QTest>)
else()
    file(GLOB_RECURSE tests CONFIGURE_DEPENDS core/*_test.cpp fuzz/*_test.cpp)
    list(FILTER support EXCLUDE REGEX "/window_[^/]*$")
    set(libraries options Qt6::Test)
    ember_precompiled_headers(pch_tests LINKS Qt6::Test HEADERS ${EMBER_CORE_HEADERS} <QTemporaryDir> <QTest>)
endif()

add_executable(emberscope-tests ${tests} ${support} fuzz/seeds.cpp fuzz/targets.cpp)
set_target_properties(emberscope-tests PROPERTIES AUTOMOC ON UNITY_BUILD_MODE GROUP)
target_link_libraries(emberscope-tests PRIVATE ${libraries})
target_precompile_headers(emberscope-tests REUSE_FROM pch_tests)
target_compile_definitions(emberscope-tests PRIVATE EMBER_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                           EMBER_CLI="$<TARGET_FILE:emberscope-cli>")
add_dependencies(emberscope-tests emberscope-cli emberscope-demo emberscope-helper)

# Optimising the tests themselves would double their build time.
foreach(target IN ITEMS pch_tests emberscope-tests)
    target_compile_options(${target} PRIVATE -O0)
endforeach()

set(environment QT_QPA_PLATFORM=offscreen LC_ALL=C.UTF-8 TZ=UTC "EMBER_SPEEDSCOPE=${EMBER_CACHE}/speedscope"
                "LSAN_OPTIONS=print_suppressions=0:suppressions=${CMAKE_CURRENT_SOURCE_DIR}/leaks.supp"
                ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99)  # their own 1 would pass for a refused file
foreach(source IN LISTS tests support)
    cmake_path(GET source PARENT_PATH folder)
    file(RELATIVE_PATH folder "${CMAKE_CURRENT_SOURCE_DIR}" "${folder}")
    string(MAKE_C_IDENTIFIER "${folder}" group)
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${group})
    if(source IN_LIST tests)
        cmake_path(GET source STEM name)
        add_test(NAME ${name} COMMAND emberscope-tests ${name})
        set_tests_properties(${name} PROPERTIES LABELS ${folder} TIMEOUT 400 ENVIRONMENT "${environment}")
    endif()
endforeach()

if(EMBER_BUILD_WINDOW)
    # These check what a recorder achieves while it has a CPU beside the program's.
    set_tests_properties(go_test own_recorder_test python_test record_output_test record_targets_test repeated_runs_test
                         schedule_test waits_page_test PROPERTIES RUN_SERIAL ON)
    add_dependencies(emberscope-tests emberscope)
    add_executable(emberscope-bench bench/window_bench.cpp)
    target_link_libraries(emberscope-bench PRIVATE ui)
    target_precompile_headers(emberscope-bench REUSE_FROM pch_ui)
endif()

# It links only where the code is instrumented, as with the preset `asan`.
add_executable(emberscope-fuzz EXCLUDE_FROM_ALL fuzz/main.cpp fuzz/seeds.cpp fuzz/targets.cpp support/field_file.cpp
               support/grouped_file.cpp support/perf_data_builder.cpp support/random_filter.cpp support/recording_builder.cpp
               support/simpleperf_file.cpp)
target_link_libraries(emberscope-fuzz PRIVATE core)
target_link_options(emberscope-fuzz PRIVATE -fsanitize=fuzzer)
target_precompile_headers(emberscope-fuzz REUSE_FROM pch_core)
