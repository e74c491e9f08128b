# One folder to unzip. The names are ASCII, which no unzipper can garble.
install(TARGETS gridwalk_cli DESTINATION .)
gridwalk_install_notices(licenses mingw-w64-common)

# With a byte order mark and CRLF, every version of Notepad shows them rightly.
string(ASCII 239 187 191 byte_order_mark)
function(gridwalk_install_for_notepad source name)
  file(READ ${source} text)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
  file(GENERATE OUTPUT generated/${name} CONTENT "${byte_order_mark}${text}" NEWLINE_STYLE CRLF)
  install(FILES ${PROJECT_BINARY_DIR}/generated/${name} DESTINATION .)
endfunction()
gridwalk_install_for_notepad(LICENSE LICENSE.txt)
gridwalk_install_for_notepad(packaging/windows/README.txt README.txt)
gridwalk_install_for_notepad(packaging/windows/README.ko.txt README.ko.txt)

set(CPACK_GENERATOR ZIP)
set(CPACK_SYSTEM_NAME windows-x64)
