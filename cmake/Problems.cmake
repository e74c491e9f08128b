# Turns the folders of problems/ into a catalog. Problems cannot register themselves, because a
# static archive would drop them.

file(GLOB GRIDWALK_PROBLEMS CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/problems
     problems/*/problem.toml)
list(TRANSFORM GRIDWALK_PROBLEMS REPLACE "/problem.toml" "")
list(SORT GRIDWALK_PROBLEMS)

# A unit of problems takes the compiler a gigabyte.
set_property(GLOBAL APPEND PROPERTY JOB_POOLS problems=4)

# The names that the head of a problem.toml gives, as the body of a C++ string with one to a line.
# A test holds them against what the real parser finds.
function(gridwalk_aliases_in toml result)
  string(REGEX MATCH "(^|\n)judge = \"([^\"]*)\"" line "${toml}")
  set(judge "${CMAKE_MATCH_2}")
  string(REGEX MATCH "\n(number|slug) = \"?([^\"\n]*)" line "${toml}")
  set(aliases "${CMAKE_MATCH_2}" "${judge}${CMAKE_MATCH_2}")
  string(REGEX MATCHALL "\ntitle[.][a-z]+ = [^\n]*|\nother_titles = [^]]*" lines "${toml}")
  string(REPLACE "[" "" lines "${lines}")
  string(REGEX MATCHALL "\"[^\"]*\"" titles "${lines}")
  string(REPLACE "\"" "" titles "${titles}")
  list(APPEND aliases ${titles})
  list(JOIN aliases "\\n" aliases)
  set(${result} "${aliases}" PARENT_SCOPE)
endfunction()

# The text of a problem.toml, followed by the words that it shares with its twin.
function(gridwalk_facts_of folder result)
  set(files ${folder}/problem.toml)
  file(READ ${files} toml)
  if(toml MATCHES "\ntwins = \"([a-z]+)\"")
    set(shared ${PROJECT_SOURCE_DIR}/src/twins/${CMAKE_MATCH_1}/mistakes.toml)
    list(APPEND files ${shared})
    file(READ ${shared} words)
    string(APPEND toml "\n${words}")
  endif()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  set(${result} "${toml}" PARENT_SCOPE)
endfunction()

# Makes `target` from the named problems and the catalog that lists them. Most of a problem's cost
# is the templates that it shares with the others, so several are compiled as one unit.
function(gridwalk_catalog target)
  set(problems_in_a_unit 21)
  set(sources "")
  set(solvers "")
  set(declarations "")
  set(entries "")
  foreach(name IN LISTS ARGN)
    set(folder ${PROJECT_SOURCE_DIR}/problems/${name})
    string(MAKE_C_IDENTIFIER ${name} space)
    set(wiring ${PROJECT_BINARY_DIR}/generated/problems/${name}.cpp)
    configure_file(${PROJECT_SOURCE_DIR}/cmake/problem.cpp.in ${wiring} @ONLY)
    file(GLOB own CONFIGURE_DEPENDS ${folder}/*.cpp)
    list(FIND GRIDWALK_PROBLEMS ${name} index)
    math(EXPR unit "${index} / ${problems_in_a_unit}")
    set_source_files_properties(${own} ${wiring} PROPERTIES UNITY_GROUP problems_${unit})
    if(EXISTS ${folder}/solve.cpp)
      list(APPEND solvers ${folder}/solve.cpp)
      list(REMOVE_ITEM own ${folder}/solve.cpp)
    endif()
    list(APPEND sources ${own} ${wiring})

    gridwalk_facts_of(${folder} toml)
    gridwalk_aliases_in("${toml}" aliases)
    string(APPEND declarations "namespace ${space} { Definition definition(); }\n")
    string(APPEND entries
           "      CatalogEntry{\"${name}\", \"${name}\\n${aliases}\", []() -> const Problem& {\n"
           "        static const Problem problem(\"${name}\", R\"toml(${toml})toml\",\n"
           "                                     ${space}::definition());\n"
           "        return problem;\n"
           "      }},\n")
  endforeach()

  set(catalog ${PROJECT_BINARY_DIR}/generated/${target}.cpp)
  configure_file(${PROJECT_SOURCE_DIR}/cmake/catalog.cpp.in ${catalog} @ONLY)
  gridwalk_objects(${target} ${sources} ${catalog})
  set_target_properties(${target}_objects PROPERTIES UNITY_BUILD_MODE GROUP
                                                     JOB_POOL_COMPILE problems)
  gridwalk_objects(${target}_solvers HOT ${solvers})
  target_link_libraries(${target} INTERFACE ${target}_solvers layer_twins)
endfunction()
