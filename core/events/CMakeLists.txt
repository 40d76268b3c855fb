ember_library(USES core_base)

set(descriptions "${PROJECT_SOURCE_DIR}/resources/events")
file(GLOB_RECURSE files CONFIGURE_DEPENDS "${descriptions}/*.json")
qt_add_resources(core_events descriptions PREFIX /events BASE "${descriptions}" FILES ${files})
