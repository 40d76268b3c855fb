ember_library(USES core_base core_binary core_annotate core_present translations CLI11::CLI11)
