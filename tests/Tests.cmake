# Included, not added as a folder, so that it sees the properties of the problems' sources.
if(CMAKE_CROSSCOMPILING)
  include(tests/CrossLibraries.cmake)
else()
  find_package(GTest REQUIRED)
  find_package(rapidcheck REQUIRED)
  set(test_libraries GTest::gmock_main rapidcheck)
endif()
option(GRIDWALK_SMALL_TESTS "Walk the catalog on small inputs only, for a slow build" OFF)

add_library(test_settings INTERFACE)
target_include_directories(test_settings INTERFACE tests/support)
target_link_libraries(test_settings INTERFACE gridwalk_internals ${test_libraries})
target_compile_definitions(test_settings INTERFACE GRIDWALK_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                           GRIDWALK_SMALL_TESTS=$<BOOL:${GRIDWALK_SMALL_TESTS}>)
# The time goes into the library; optimising the tests themselves would only slow the build.
target_compile_options(test_settings INTERFACE -O0)

# Compiles test sources as few units. Link them after the problems: of an inline function that both
# have, the linker keeps the first copy, and theirs is optimised.
function(gridwalk_tests target)
  add_library(${target}_objects OBJECT EXCLUDE_FROM_ALL ${empty_source} ${ARGN})
  target_link_libraries(${target}_objects PUBLIC test_settings)
  set_target_properties(${target}_objects PROPERTIES UNITY_BUILD ${GRIDWALK_UNITY}
                                                     UNITY_BUILD_BATCH_SIZE 24)
  add_library(${target} INTERFACE)
  target_link_libraries(${target} INTERFACE ${target}_objects $<TARGET_OBJECTS:${target}_objects>)
endfunction()

file(GLOB sources CONFIGURE_DEPENDS tests/catalog/*.cpp)
gridwalk_tests(catalog_tests ${sources})
file(GLOB sources CONFIGURE_DEPENDS tests/unit/*.cpp)
gridwalk_tests(layer_tests ${sources})
file(GLOB sources CONFIGURE_DEPENDS problems/*/tests/*.cpp)
gridwalk_tests(problem_tests ${sources})

set(tested_layers layer_api layer_grade layer_term)
add_executable(unit_tests ${empty_source})
target_link_libraries(unit_tests PRIVATE all_problems ${tested_layers} catalog_tests layer_tests
                                         problem_tests)
foreach(shard RANGE 3)
  add_test(NAME unit-${shard} COMMAND unit_tests --gtest_brief=1)
  set_tests_properties(unit-${shard} PROPERTIES ENVIRONMENT
                       "GTEST_TOTAL_SHARDS=4;GTEST_SHARD_INDEX=${shard}")
endforeach()

find_program(PYTEST NAMES pytest-3 pytest REQUIRED)
function(gridwalk_pytest name file)
  add_test(NAME ${name} COMMAND ${PYTEST} -q -p no:cacheprovider ${file})
  # Long files take long, and are started first so that both cores end together.
  file(SIZE ${file} size)
  set_tests_properties(${name} PROPERTIES COST ${size} ENVIRONMENT
                       "GRIDWALK_BUILD=${PROJECT_BINARY_DIR};PYTHONDONTWRITEBYTECODE=1")
endfunction()

if(WIN32)
  include(tests/windows/Tests.cmake)
  return()
endif()

# alone/test-NAME and alone/gridwalk-NAME have a catalog of one problem, and are quick to build.
foreach(name IN LISTS GRIDWALK_PROBLEMS)
  if(GRIDWALK_SMALL_TESTS OR CMAKE_EXPORT_COMPILE_COMMANDS)
    break()
  endif()
  gridwalk_catalog(only-${name} ${name})
  file(GLOB sources CONFIGURE_DEPENDS problems/${name}/tests/*.cpp)
  gridwalk_tests(tests-of-${name} ${sources})
  add_executable(test-${name} EXCLUDE_FROM_ALL ${empty_source})
  target_link_libraries(test-${name} PRIVATE only-${name} ${tested_layers} catalog_tests
                                             tests-of-${name})
  add_executable(gridwalk-${name} EXCLUDE_FROM_ALL ${empty_source})
  target_link_libraries(gridwalk-${name} PRIVATE layer_cli only-${name})
  set_target_properties(test-${name} gridwalk-${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY alone)
endforeach()

# A layer that calls one which it does not declare fails to link here.
if(NOT GRIDWALK_SMALL_TESTS)
  gridwalk_objects(bare_main tests/layers/bare_main.cpp)
  get_property(layers GLOBAL PROPERTY GRIDWALK_LAYERS)
  list(REMOVE_ITEM layers cli)
  foreach(name IN LISTS layers)
    add_executable(link-${name} ${empty_source})
    target_link_libraries(link-${name} PRIVATE bare_main layer_${name})
    set_target_properties(link-${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY links)
  endforeach()
endif()

# These try what users get, or what differs by problem and not by a path through gridwalk.
set(release_only test_explanation_oracle test_install test_programs test_right_learners)
# These are quick, or about how the program is linked.
set(in_both_builds test_containment test_korean test_solve)
# The rest spend their time in learners' compilers, so scripts/test runs them once: under sanitizers.
file(GLOB cli_tests CONFIGURE_DEPENDS tests/cli/test_*.py)
foreach(file IN LISTS cli_tests)
  cmake_path(GET file STEM name)
  if(GRIDWALK_SMALL_TESTS AND name IN_LIST release_only)
    continue()
  endif()
  gridwalk_pytest(${name} ${file})
  if(NOT name IN_LIST release_only AND NOT name IN_LIST in_both_builds)
    set_tests_properties(${name} PROPERTIES LABELS once)
  endif()
endforeach()
