# GoogleTest for another system, from the sources that Debian's package holds.
set(googletest /usr/src/googletest)
add_library(cross_gtest STATIC EXCLUDE_FROM_ALL ${googletest}/googletest/src/gtest-all.cc
            ${googletest}/googlemock/src/gmock-all.cc ${googletest}/googlemock/src/gmock_main.cc)
target_include_directories(cross_gtest PRIVATE ${googletest}/googletest ${googletest}/googlemock)
target_include_directories(cross_gtest SYSTEM PUBLIC ${googletest}/googletest/include
                                                     ${googletest}/googlemock/include)
target_compile_options(cross_gtest PRIVATE -O0 -w)
set(test_libraries cross_gtest)
