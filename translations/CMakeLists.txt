# emberscope_en.ts holds only plural forms, which the source texts cannot express.
# The Chinese texts are model-written.
set(english "${CMAKE_CURRENT_SOURCE_DIR}/emberscope_en.ts")
set(others "${CMAKE_CURRENT_SOURCE_DIR}/emberscope_zh_CN.ts")

ember_library()
qt_add_lrelease(translations TS_FILES ${english} ${others} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(translations catalogues PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${compiled})

set(lupdate Qt6::lupdate -locations none -no-obsolete -extensions cpp,h -I . core ui app)
add_custom_target(update-translations
    COMMAND ${lupdate} -pluralonly -ts ${english}
    COMMAND ${lupdate} -ts ${others}
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    VERBATIM)
