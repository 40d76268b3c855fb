ember_library(USES core_base core_model core_calls core_counters)
