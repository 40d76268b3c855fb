ember_library(USES core_base core_jobs core_events core_analysis core_combine core_present ui_state ui_models Qt6::Svg)

set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB icons CONFIGURE_DEPENDS "${resources}/icons/*.svg")
qt_add_resources(ui_widgets look PREFIX / BASE "${resources}" FILES ${icons} "${resources}/style.qss")
