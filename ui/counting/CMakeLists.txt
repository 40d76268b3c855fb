ember_library(USES core_base core_jobs core_events core_counters core_present core_formats core_statfile core_capture core_counting
                   ui_models ui_widgets ui_charts ui_dialogs)
