ember_library(USES core_base core_analysis core_present ui_state ui_widgets)
target_link_libraries(ui_charts PRIVATE Qt6::Charts)  # no header of this folder includes it
