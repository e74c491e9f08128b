# gridwalk's strings are UTF-8. On Windows, GCC 12.2 writes a std::filesystem::path as UTF-8 but reads
# one by the C locale, which garbles Hangul (GCC bug 95048). The build gets a mended copy of the header.
find_file(PATH_HEADER bits/fs_path.h PATHS ${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES}
          NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
if(PATH_HEADER)
  file(READ ${PATH_HEADER} header)
  string(REPLACE "struct _UCvt : std::codecvt<wchar_t, char, std::mbstate_t>"
                 "struct _UCvt : std::codecvt_utf8_utf16<wchar_t>" header "${header}")
  file(CONFIGURE OUTPUT mended/bits/fs_path.h CONTENT "@header@" @ONLY)
  include_directories(SYSTEM ${PROJECT_BINARY_DIR}/mended)
endif()
