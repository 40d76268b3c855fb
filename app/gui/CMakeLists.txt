add_executable(emberscope main.cpp)
target_link_libraries(emberscope PRIVATE core_base core_analysis ui_state ui_pages ui_window translations)
target_precompile_headers(emberscope REUSE_FROM pch_ui)
install(TARGETS emberscope)
install(FILES "${PROJECT_SOURCE_DIR}/resources/icons/emberscope.svg"
        DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
