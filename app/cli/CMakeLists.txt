file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(emberscope-cli ${sources})
target_link_libraries(emberscope-cli PRIVATE
    core_base core_jobs core_model core_events core_counters core_analysis core_annotate core_combine core_present
    core_formats core_statfile core_capture core_counting translations app_options)
target_precompile_headers(emberscope-cli REUSE_FROM pch_core)
install(TARGETS emberscope-cli COMPONENT cli)
