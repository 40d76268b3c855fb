ember_library(USES core_base core_jobs core_analysis core_present ui_state ui_models ui_widgets ui_charts)
