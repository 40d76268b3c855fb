ember_library(USES core_base core_jobs core_model core_perfdata core_binary core_load core_events core_present core_formats)

# The sample lies at the same place relative to the programs in the build tree as under any prefix.
set(data "${CMAKE_INSTALL_FULL_DATADIR}/emberscope")
file(RELATIVE_PATH sample "${CMAKE_INSTALL_FULL_BINDIR}" "${data}/demo.ember")
set_source_files_properties(demo.cpp PROPERTIES COMPILE_DEFINITIONS EMBER_SAMPLE_FROM_PROGRAMS="${sample}")
configure_file("${PROJECT_SOURCE_DIR}/resources/demo.ember" "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${sample}" COPYONLY)
install(FILES "${PROJECT_SOURCE_DIR}/resources/demo.ember" DESTINATION "${CMAKE_INSTALL_DATADIR}/emberscope")
