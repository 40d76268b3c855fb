ember_library(USES PkgConfig::libzstd PkgConfig::zlib PkgConfig::liblzma)
