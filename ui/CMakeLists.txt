# Each folder uses only those above it.
add_subdirectory(dialogs)
