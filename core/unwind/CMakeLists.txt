ember_library(USES core_base core_binary core_model)
