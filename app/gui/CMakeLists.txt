add_executable(emberscope main.cpp)
target_link_libraries(emberscope PRIVATE ui_window translations)
target_precompile_headers(emberscope REUSE_FROM pch_ui)
install(TARGETS emberscope)
install(FILES "${PROJECT_SOURCE_DIR}/resources/icons/emberscope.svg"
        DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
