ember_library(USES core_base core_jobs core_model core_perfdata core_binary core_unwind core_load core_events
                   core_present core_formats)

ember_data("" "${PROJECT_SOURCE_DIR}/resources/demo.ember")
set_source_files_properties(demo.cpp PROPERTIES
                            COMPILE_DEFINITIONS EMBER_SAMPLE_FROM_PROGRAMS="${EMBER_DATA_FROM_PROGRAMS}/demo.ember")
