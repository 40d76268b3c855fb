ember_library(USES core_base core_events)

set(data "${PROJECT_SOURCE_DIR}/resources/counters")
file(GLOB_RECURSE files CONFIGURE_DEPENDS "${data}/*")
qt_add_resources(core_counters counters PREFIX /counters BASE "${data}" FILES ${files})
