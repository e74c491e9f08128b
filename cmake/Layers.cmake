# A release is compiled with -O1, in half the time, except for the targets marked HOT. Those marked
# COLD do little work: they get -Og, which saves another fifth, and under sanitizers -O0.
add_compile_options($<$<CONFIG:Release>:-O1>)

# GCC would spend a sixth of its time collecting garbage, to save a fifth of its memory.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=800000>)

# These passes of GCC, and inlining all but the smallest functions, take a fifth of its time and gain
# little at -O1.
set(thrift -fno-tree-pta -fno-ipa-modref -fno-tree-dominator-opts -fno-tree-bit-ccp
           -fno-forward-propagate -fno-dse --param=max-inline-insns-single=10)
set(is_gcc_release $<AND:$<CXX_COMPILER_ID:GNU>,$<CONFIG:Release>>)

add_library(gridwalk_internals INTERFACE)
target_include_directories(gridwalk_internals INTERFACE include src problems)
target_include_directories(gridwalk_internals SYSTEM INTERFACE
                           $<TARGET_PROPERTY:fmt::fmt,INTERFACE_INCLUDE_DIRECTORIES>)
target_compile_definitions(gridwalk_internals INTERFACE GRIDWALK_VERSION="${PROJECT_VERSION}")

# CMake wants a source even in a target that is all headers, or all objects.
set(empty_source ${PROJECT_BINARY_DIR}/generated/empty.cpp)
file(CONFIGURE OUTPUT ${empty_source} CONTENT "")
add_library(gridwalk_precompiled OBJECT ${empty_source})
target_link_libraries(gridwalk_precompiled PRIVATE gridwalk_internals)
target_precompile_headers(gridwalk_precompiled PRIVATE cmake/precompiled.hpp)
# GCC takes its limits on inlining from the precompiled header, whatever a later command says.
target_compile_options(gridwalk_precompiled PRIVATE "$<${is_gcc_release}:${thrift}>")

# Compiles the given sources as one unit. Linking `target` brings its objects, and those of whatever
# it links in turn.
function(gridwalk_objects target)
  cmake_parse_arguments(PARSE_ARGV 1 objects "HOT;COLD" "" "")
  add_library(${target}_objects OBJECT EXCLUDE_FROM_ALL ${empty_source}
                                ${objects_UNPARSED_ARGUMENTS})
  target_link_libraries(${target}_objects PRIVATE gridwalk_internals)
  if(objects_HOT)
    # Without the precompiled header: GCC 12 crashes on one that was made at another level.
    target_compile_options(${target}_objects PRIVATE $<$<CONFIG:Release>:-O3>)
  elseif(objects_COLD AND CMAKE_BUILD_TYPE STREQUAL "Debug")
    target_compile_options(${target}_objects PRIVATE -O0)
  else()
    target_precompile_headers(${target}_objects REUSE_FROM gridwalk_precompiled)
    target_compile_options(${target}_objects PRIVATE
      "$<${is_gcc_release}:${thrift};$<$<BOOL:${objects_COLD}>:-Og>>")
  endif()
  set_target_properties(${target}_objects PROPERTIES UNITY_BUILD ${GRIDWALK_UNITY}
                                                     UNITY_BUILD_BATCH_SIZE 0)
  add_library(${target} INTERFACE)
  target_link_libraries(${target} INTERFACE gridwalk_internals ${target}_objects
                                            $<TARGET_OBJECTS:${target}_objects>)
endfunction()

add_custom_target(layers)

# Makes the target layer_NAME of src/FOLDER. It may call only the layers that it USES: the tests
# link each layer with those alone, and scripts/lint holds its includes to the same list.
function(gridwalk_layer folder)
  cmake_parse_arguments(PARSE_ARGV 1 layer "HOT;COLD" "" "USES;LIBRARIES;FOLDERS")
  cmake_path(GET folder FILENAME name)
  list(TRANSFORM layer_FOLDERS REPLACE ".+" "src/${folder}/\\0/*.cpp")
  file(GLOB sources CONFIGURE_DEPENDS src/${folder}/*.cpp ${layer_FOLDERS})
  if(WIN32)
    list(FILTER sources EXCLUDE REGEX "_posix[.]cpp$")
  else()
    list(FILTER sources EXCLUDE REGEX "_win32[.]cpp$")
  endif()
  foreach(heat HOT COLD)
    if(layer_${heat})
      list(PREPEND sources ${heat})
    endif()
  endforeach()
  gridwalk_objects(layer_${name} ${sources})
  list(TRANSFORM layer_USES PREPEND layer_)
  target_link_libraries(layer_${name} INTERFACE ${layer_USES})
  target_link_libraries(layer_${name}_objects PUBLIC ${layer_LIBRARIES})
  add_dependencies(layers layer_${name}_objects)
  set_property(GLOBAL APPEND PROPERTY GRIDWALK_LAYERS ${name})
endfunction()
