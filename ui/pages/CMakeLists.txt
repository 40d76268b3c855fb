ember_library(USES core_base core_jobs core_model core_analysis core_annotate core_combine core_present core_formats
                   ui_state ui_models ui_widgets ui_charts)
