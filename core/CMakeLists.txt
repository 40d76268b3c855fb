# Each folder uses only those above it.
add_subdirectory(base)
add_subdirectory(jobs)
add_subdirectory(model)
add_subdirectory(analysis)
add_subdirectory(present)
add_subdirectory(formats)
add_subdirectory(capture)
