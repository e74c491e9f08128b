# The command-line tests under Wine. Start them with `scripts/test windows`, which sets Wine up.
add_executable(misbehave tests/windows/programs/misbehave.cpp)
add_executable(right_dice problems/dice/programs/main.cpp)
target_link_options(misbehave PRIVATE -municode LINKER:--stack,1048576) # As Visual Studio gives
target_compile_options(right_dice PRIVATE -w)

# A MinGW as recent as learners have: the cross compiler, behind programs that Wine can wait for.
add_executable(forward tests/windows/programs/forward.cpp)
target_link_options(forward PRIVATE -municode)
target_compile_definitions(forward PRIVATE
                           FORWARD_SCRIPT="${CMAKE_CURRENT_LIST_DIR}/programs/forward.sh")
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/mingw)
foreach(tool gcc g++ objdump)
  add_custom_command(TARGET forward POST_BUILD
                     COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:forward> mingw/${tool}.exe)
endforeach()
foreach(library libstdc++-6 libgcc_s_seh-1 libwinpthread-1)
  execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${library}.dll
                  OUTPUT_VARIABLE path OUTPUT_STRIP_TRAILING_WHITESPACE)
  file(CREATE_LINK ${path} ${PROJECT_BINARY_DIR}/mingw/${library}.dll SYMBOLIC)
endforeach()

file(GLOB files CONFIGURE_DEPENDS tests/windows/test_*.py)
foreach(file IN LISTS files)
  cmake_path(GET file STEM name)
  gridwalk_pytest(${name} ${file})
  set_property(TEST ${name} APPEND PROPERTY ENVIRONMENT
               GRIDWALK_PROGRAM=${PROJECT_SOURCE_DIR}/tests/windows/gridwalk
               PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/cli:${PROJECT_SOURCE_DIR}/tests/systems)
endforeach()
