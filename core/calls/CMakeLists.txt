ember_library(USES core_base core_model PkgConfig::libseccomp)
