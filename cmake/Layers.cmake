# A release is compiled with -O1, in half the time, except for the files marked hot.
add_compile_options($<$<CONFIG:Release>:-O1>)

function(gridwalk_mark_hot)
  # GCC 12 crashes on a header that was precompiled at another level.
  set_source_files_properties(${ARGN} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>
                                                 SKIP_PRECOMPILE_HEADERS ON)
endfunction()

add_library(gridwalk_internals INTERFACE)
target_include_directories(gridwalk_internals INTERFACE include src problems)
target_include_directories(gridwalk_internals SYSTEM INTERFACE
                           $<TARGET_PROPERTY:fmt::fmt,INTERFACE_INCLUDE_DIRECTORIES>)
target_compile_definitions(gridwalk_internals INTERFACE GRIDWALK_VERSION="${PROJECT_VERSION}")

file(CONFIGURE OUTPUT generated/empty.cpp CONTENT "")
add_library(gridwalk_precompiled OBJECT ${PROJECT_BINARY_DIR}/generated/empty.cpp)
target_link_libraries(gridwalk_precompiled PRIVATE gridwalk_internals)
target_precompile_headers(gridwalk_precompiled PRIVATE cmake/precompiled.hpp)

# Compiles the given sources as one unit, or as one for each UNITY_GROUP that they are given.
# Linking `target` brings its objects, and those of whatever it links in turn.
function(gridwalk_objects target)
  add_library(${target}_objects OBJECT EXCLUDE_FROM_ALL ${ARGN})
  target_link_libraries(${target}_objects PRIVATE gridwalk_internals)
  target_precompile_headers(${target}_objects REUSE_FROM gridwalk_precompiled)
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
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;LIBRARIES")
  cmake_path(GET folder FILENAME name)
  file(GLOB sources CONFIGURE_DEPENDS src/${folder}/*.cpp)
  gridwalk_objects(layer_${name} ${PROJECT_BINARY_DIR}/generated/empty.cpp ${sources})
  list(TRANSFORM layer_USES PREPEND layer_)
  target_link_libraries(layer_${name} INTERFACE ${layer_USES})
  target_link_libraries(layer_${name}_objects PUBLIC ${layer_LIBRARIES})
  add_dependencies(layers layer_${name}_objects)
  set_property(GLOBAL APPEND PROPERTY GRIDWALK_LAYERS ${name})
endfunction()
