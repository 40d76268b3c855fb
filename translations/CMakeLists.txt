# emberscope_en.ts holds only plural forms. The Chinese texts are model-written, and follow GLOSSARY.md.
ember_library(FOLDERS .)
target_link_libraries(translations PUBLIC core)
qt_add_lrelease(translations TS_FILES emberscope_en.ts emberscope_zh_CN.ts emberscope_zh_TW.ts
                QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(translations catalogues PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${compiled})
