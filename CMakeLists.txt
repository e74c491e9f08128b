cmake_minimum_required(VERSION 3.25)
project(gridwalk VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Solves, checks and shows the grid simulations of Korean coding tests")

option(BUILD_TESTING "Build the tests" ON)
option(GRIDWALK_WERROR "Treat warnings as errors" OFF)
option(GRIDWALK_STATIC_RUNTIME "Link the C++ runtime into the program, which starts faster" ON)
option(GRIDWALK_UNITY "Compile each layer, and each group of problems, as one unit" ON)
option(GRIDWALK_FUZZ "Build the libFuzzer target (needs Clang)" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)

include(cmake/Dependencies.cmake)

# Records here are built with designated initialisers that leave members at their defaults.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                    $<$<BOOL:${GRIDWALK_WERROR}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict) # False alarms inside std::string: GCC bug 105329
endif()

include(GNUInstallDirs)
include(cmake/Embed.cmake)
include(cmake/Layers.cmake)
include(cmake/Problems.cmake)

gridwalk_layer(core LIBRARIES Threads::Threads)
gridwalk_layer(os/codec USES core LIBRARIES ${codec_libraries})
gridwalk_layer(text USES codec)
gridwalk_layer(input HOT USES text)
gridwalk_layer(picture USES text)
gridwalk_layer(judge USES text)
gridwalk_layer(problem USES input picture judge)
gridwalk_layer(twins/solvers HOT USES core)
gridwalk_layer(twins USES problem solvers FOLDERS expressions roads teams wheels)
gridwalk_layer(api USES problem)
gridwalk_layer(render COLD USES picture LIBRARIES nlohmann_json::nlohmann_json)
gridwalk_layer(follow USES problem)
gridwalk_layer(check USES follow)
gridwalk_layer(report COLD USES check render LIBRARIES nlohmann_json::nlohmann_json)
gridwalk_layer(os USES text LIBRARIES Threads::Threads ${system_libraries})
gridwalk_layer(term COLD USES render os)
gridwalk_layer(run USES judge os FOLDERS native java python javascript)
gridwalk_layer(grade COLD USES report run)
gridwalk_layer(cli COLD USES api grade term LIBRARIES CLI11::CLI11)

# Only its headers: the library itself is shared, and the program is to need none.
target_include_directories(layer_problem_objects SYSTEM PRIVATE
  $<TARGET_PROPERTY:tomlplusplus::tomlplusplus,INTERFACE_INCLUDE_DIRECTORIES>)
gridwalk_embed(layer_render_objects render/embedded.hpp
               kPageCss src/render/player/page.css kCopyJs src/render/player/copy.js
               kDomJs src/render/player/dom.js kRecordingJs src/render/player/recording.js
               kSpritesJs src/render/player/sprites.js kMosaicJs src/render/player/mosaic.js
               kPanelJs src/render/player/panel.js kStageJs src/render/player/stage.js
               kPngJs src/render/player/png.js kAddressJs src/render/player/address.js
               kPlayerJs src/render/player/player.js)
gridwalk_embed(layer_run_objects run/embedded.hpp
               kTraceArraysH src/run/native/runtime/trace_arrays.h
               kTraceHooksC src/run/native/runtime/trace_hooks.c
               kTraceLogH src/run/native/runtime/trace_log.h
               kTraceWatchH src/run/native/runtime/trace_watch.h
               kTraceCodeJava src/run/java/TraceCode.java
               kTraceConstantsJava src/run/java/TraceConstants.java
               kTraceHooksJava src/run/java/TraceHooks.java
               kTraceHostJava src/run/java/TraceHost.java
               kTraceLogJava src/run/java/TraceLog.java
               kTraceRewriterJava src/run/java/TraceRewriter.java
               kTraceVariableJava src/run/java/TraceVariable.java
               kWarmHostJava src/run/java/WarmHost.java
               kWarmHostPy src/run/python/warm_host.py kReadSourcePy src/run/python/read_source.py
               kRerunHostPy src/run/python/rerun_host.py kBigStackPy src/run/python/big_stack.py
               kTraceHostPy src/run/python/trace_host.py kTraceListsPy src/run/python/trace_lists.py
               kTraceLogPy src/run/python/trace_log.py
               kTraceRewritePy src/run/python/trace_rewrite.py
               kTracePlacesJs src/run/javascript/trace_places.cjs
               kWarmHostJs src/run/javascript/warm_host.cjs kNode16Js src/run/javascript/node_16.cjs)
# Large libraries get a unit each, and are not compiled again when the layer changes.
set_source_files_properties(src/text/fmt_library.cpp src/problem/facts.cpp src/cli/syntax.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_source_files_properties(src/text/fmt_library.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)

gridwalk_catalog(all_problems ${GRIDWALK_PROBLEMS})
target_sources(all_problems_objects PRIVATE src/api/typed/calls.cpp)
set_source_files_properties(src/api/typed/calls.cpp PROPERTIES UNITY_GROUP problems_0)

# The installed library: reading and solving.
add_library(gridwalk STATIC $<TARGET_OBJECTS:all_problems_objects>
                            $<TARGET_OBJECTS:all_problems_solvers_objects>)
add_library(gridwalk::gridwalk ALIAS gridwalk)
foreach(layer core codec text input picture judge problem solvers twins api)
  target_sources(gridwalk PRIVATE $<TARGET_OBJECTS:layer_${layer}_objects>)
endforeach()
target_compile_features(gridwalk PUBLIC cxx_std_20)
target_include_directories(gridwalk PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(gridwalk PRIVATE ${codec_libraries})

add_executable(gridwalk_cli ${empty_source})
set_target_properties(gridwalk_cli PROPERTIES OUTPUT_NAME gridwalk)
target_link_libraries(gridwalk_cli PRIVATE layer_cli all_problems)
if(GRIDWALK_STATIC_RUNTIME AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  target_link_options(gridwalk_cli PRIVATE -static-libstdc++ -static-libgcc LINKER:--gc-sections)
endif()
if(WIN32)
  enable_language(RC)
  configure_file(packaging/windows/gridwalk.rc.in generated/gridwalk.rc @ONLY)
  target_sources(gridwalk_cli PRIVATE ${PROJECT_BINARY_DIR}/generated/gridwalk.rc)
endif()

include(cmake/Install.cmake)

if(BUILD_TESTING)
  enable_testing()
  include(tests/Tests.cmake)
endif()
if(GRIDWALK_FUZZ)
  add_executable(fuzz_reader tests/fuzz/fuzz_reader.cpp)
  target_link_libraries(fuzz_reader PRIVATE all_problems)
  target_link_options(fuzz_reader PRIVATE -fsanitize=fuzzer)
endif()
