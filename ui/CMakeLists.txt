# A folder includes only the folders above it, which `./dev lint` checks.
ember_library(FOLDERS
    kit
    kit/charts
    kit/table
    session
    features/events
    features/health
    features/filters
    features/source
    features/branches
    features/data
    features/samples
    features/waits
    features/timeline
    features/calltree
    features/flame
    features/ratios
    features/compare
    features/functions
    features/memory
    features/overview
    features/runs
    features/record
    features/counters
    shell/pages
    shell
)
target_link_libraries(ui PUBLIC core Qt6::Widgets Qt6::Svg PRIVATE Qt6::Charts)

ember_resources(look icons/*.svg style.qss)
