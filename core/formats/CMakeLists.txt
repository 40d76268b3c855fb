ember_library(USES core_base core_jobs core_model core_perfdata core_binary core_trace core_load core_analysis core_annotate
                   core_combine core_present PkgConfig::libdeflate PkgConfig::libzstd)

set(svg "${PROJECT_SOURCE_DIR}/resources/svg")
qt_add_resources(core_formats svg_page PREFIX /svg BASE "${svg}" FILES "${svg}/page.svg" "${svg}/script.js" "${svg}/style.css")
