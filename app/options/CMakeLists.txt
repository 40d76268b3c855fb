ember_library(FOLDERS .)
target_link_libraries(options PUBLIC core translations CLI11::CLI11)
