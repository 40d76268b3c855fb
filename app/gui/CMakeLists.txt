add_executable(emberscope main.cpp)
target_link_libraries(emberscope PRIVATE ui options)
target_precompile_headers(emberscope REUSE_FROM pch_ui)
install(TARGETS emberscope COMPONENT window)
