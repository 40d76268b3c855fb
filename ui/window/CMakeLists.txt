ember_library(USES core_base core_jobs core_analysis core_annotate core_present core_formats core_statfile core_capture
                   ui_state ui_models ui_widgets ui_pages ui_dialogs ui_counting)
