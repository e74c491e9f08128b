# The command-line tests under Wine. Start them with `scripts/test windows`, which sets Wine up.
add_executable(misbehave tests/windows/programs/misbehave.cpp)
add_executable(right_dice problems/dice/programs/main.cpp)
target_link_options(misbehave PRIVATE -municode LINKER:--stack,1048576) # As Visual Studio gives
target_compile_options(right_dice PRIVATE -w)

file(GLOB files CONFIGURE_DEPENDS tests/windows/test_*.py)
foreach(file IN LISTS files)
  cmake_path(GET file STEM name)
  gridwalk_pytest(${name} ${file})
  set_property(TEST ${name} APPEND PROPERTY ENVIRONMENT
               GRIDWALK_PROGRAM=${PROJECT_SOURCE_DIR}/tests/windows/gridwalk
               PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/cli:${PROJECT_SOURCE_DIR}/tests/systems)
endforeach()
