ember_library(USES core_base core_model core_analysis)

set_source_files_properties(disassembler.cpp PROPERTIES COMPILE_DEFINITIONS EMBER_LLVM_NAME="${EMBER_LLVM_NAME}")
