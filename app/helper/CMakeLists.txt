# It runs as root, so it is built from these few files alone, and needs only the C and C++ libraries.
add_executable(emberscope-helper main.cpp "${PROJECT_SOURCE_DIR}/core/rings/kernel_access.cpp"
               "${PROJECT_SOURCE_DIR}/core/rings/root_helper.cpp")
target_include_directories(emberscope-helper PRIVATE "${PROJECT_SOURCE_DIR}")
set_target_properties(emberscope-helper PROPERTIES
                      RUNTIME_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${EMBER_HELPERS_FROM_PROGRAMS}")
install(TARGETS emberscope-helper DESTINATION "${CMAKE_INSTALL_LIBEXECDIR}/emberscope" COMPONENT cli)
