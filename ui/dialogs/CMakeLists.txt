ember_library(USES core_base core_present core_capture)
