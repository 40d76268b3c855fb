ember_library(USES core_base core_model
                   PkgConfig::libelf PkgConfig::libdw PkgConfig::libdeflate PkgConfig::libzstd ${EMBER_LIBIBERTY})
