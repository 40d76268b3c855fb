ember_library(USES core_base core_model core_events core_analysis)
