# What is installed beside the programs. The components `cli` and `window` are the two Debian packages.

# ember_manual(PROGRAM COMPONENT) writes and installs its manual pages, which takes running it.
function(ember_manual program component)
    if(CMAKE_CROSSCOMPILING)
        return()
    endif()
    set(folder "${CMAKE_CURRENT_BINARY_DIR}/${program}")
    file(GLOB parts man/*)
    add_custom_command(OUTPUT "${folder}/${program}.1" DEPENDS ${program} ${parts}
                       COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/man/write-pages" "${folder}" "$<TARGET_FILE:${program}>")
    add_custom_target(${program}-manual ALL DEPENDS "${folder}/${program}.1")
    install(DIRECTORY "${folder}/" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1" COMPONENT ${component})
endfunction()

set(data "${CMAKE_INSTALL_DATADIR}")
set(completions "${data}/bash-completion/completions")

ember_manual(emberscope-cli cli)
install(FILES man/emberscope-demo.1 DESTINATION "${CMAKE_INSTALL_MANDIR}/man1" COMPONENT cli)
install(FILES completion/emberscope-cli DESTINATION "${completions}" COMPONENT cli)
install(DIRECTORY ../docs/ DESTINATION "${data}/doc/emberscope" COMPONENT cli)

if(EMBER_BUILD_WINDOW)
    ember_manual(emberscope window)
    install(FILES completion/emberscope-cli DESTINATION "${completions}" RENAME emberscope COMPONENT window)
    install(FILES desktop/org.emberscope.Emberscope.desktop DESTINATION "${data}/applications" COMPONENT window)
    install(FILES desktop/org.emberscope.Emberscope.metainfo.xml DESTINATION "${data}/metainfo" COMPONENT window)
    install(FILES desktop/emberscope.xml DESTINATION "${data}/mime/packages" COMPONENT window)
    install(FILES ../resources/icons/emberscope.svg DESTINATION "${data}/icons/hicolor/scalable/apps" COMPONENT window)
endif()
