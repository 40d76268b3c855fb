ember_library(USES core_analysis core_present ui_state)
