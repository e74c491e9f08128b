include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/gridwalk)
install(TARGETS gridwalk_cli)
if(CMAKE_CROSSCOMPILING)
  # conda-forge's compiler writes its own folder into the program.
  install(CODE [[file(RPATH_REMOVE FILE "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/bin/gridwalk")]])
endif()
install(TARGETS gridwalk EXPORT gridwalk-targets)
install(DIRECTORY include/gridwalk TYPE INCLUDE)
install(EXPORT gridwalk-targets NAMESPACE gridwalk:: DESTINATION ${package_folder})
install(FILES LICENSE TYPE DOC RENAME copyright)

configure_package_config_file(cmake/gridwalk-config.cmake.in gridwalk-config.cmake
                              INSTALL_DESTINATION ${package_folder})
write_basic_package_version_file(gridwalk-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/gridwalk-config.cmake
              ${PROJECT_BINARY_DIR}/gridwalk-config-version.cmake DESTINATION ${package_folder})

# The program writes these itself, so they cannot drift from its options.
if(NOT CMAKE_CROSSCOMPILING OR CMAKE_SYSTEM_PROCESSOR STREQUAL CMAKE_HOST_SYSTEM_PROCESSOR)
  function(gridwalk_install_manual kind file destination)
    set(path ${PROJECT_BINARY_DIR}/generated/manual/${file})
    file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/generated/manual)
    add_custom_command(TARGET gridwalk_cli POST_BUILD
                       COMMAND $<TARGET_FILE:gridwalk_cli> manual ${kind} > ${path})
    install(FILES ${path} DESTINATION ${destination})
  endfunction()
  gridwalk_install_manual(man gridwalk.1 ${CMAKE_INSTALL_MANDIR}/man1)
  gridwalk_install_manual(bash gridwalk ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  gridwalk_install_manual(zsh _gridwalk ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
endif()
gridwalk_install_notices(${CMAKE_INSTALL_DOCDIR}/licenses)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# `check` needs only the compiler of the language at hand.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "g++, python3")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "default-jdk-headless, nodejs, pypy3")
