ember_library(USES core_base)
