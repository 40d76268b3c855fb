ember_library(USES core_base core_binary core_present core_capture ui_state ui_models ui_widgets)
