ember_library(USES core_base core_jobs core_model core_analysis core_formats)
