# Each folder uses only those above it.
add_subdirectory(state)
add_subdirectory(models)
add_subdirectory(widgets)
add_subdirectory(charts)
add_subdirectory(pages)
add_subdirectory(dialogs)
add_subdirectory(counting)
add_subdirectory(window)
