add_subdirectory(cli)
add_subdirectory(demo)
