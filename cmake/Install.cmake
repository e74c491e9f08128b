# The notices of the libraries that are compiled in, where Debian's packages have left them.
function(gridwalk_install_notices destination)
  foreach(package libcli11-dev libfmt-dev nlohmann-json3-dev libtomlplusplus-dev ${ARGN})
    install(FILES /usr/share/doc/${package}/copyright DESTINATION ${destination}
            RENAME ${package}.txt OPTIONAL)
  endforeach()
endfunction()

if(WIN32)
  include(cmake/InstallWindows.cmake)
else()
  include(cmake/InstallUnix.cmake)
endif()
set(CPACK_PACKAGE_CONTACT "The gridwalk authors")
set(CPACK_STRIP_FILES ON)
include(CPack)
