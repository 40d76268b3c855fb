add_executable(emberscope main.cpp)
target_link_libraries(emberscope PRIVATE core_base core_analysis ui_state ui_pages ui_window translations app_options)
target_precompile_headers(emberscope REUSE_FROM pch_ui)
install(TARGETS emberscope COMPONENT window)
