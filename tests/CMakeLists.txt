find_package(Catch2 2.13 REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(SQLiteCpp REQUIRED)
find_package(TBB REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/tests/(bench|soak)/")
if(NOT BROOD_VIEWER)
  list(FILTER sources EXCLUDE REGEX "/viewer/[^/]*$")
endif()

string(REGEX MATCH "-fsanitize=[a-z,]+" sanitizers "${CMAKE_CXX_FLAGS}")

add_executable(brood_tests ${sources})
brood_group_by_folder(brood_tests)
set_target_properties(brood_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
# Optimising the tests would cost more time in the build than it saves in the run.
brood_optimise(brood_tests -O1)
target_compile_definitions(brood_tests PRIVATE
  BROOD_SOURCE_DIR="${PROJECT_SOURCE_DIR}" BROOD_PROGRAM="$<TARGET_FILE:brood>"
  BROOD_C_LIBRARY="$<TARGET_FILE:brood_c>" BROOD_C_FLAGS="${sanitizers}")
target_link_libraries(brood_tests PRIVATE
  brood_output brood_tune brood_options Catch2::Catch2WithMain rapidcheck SQLiteCpp TBB::tbb
  $<TARGET_NAME_IF_EXISTS:brood_window>)
add_dependencies(brood_tests brood brood_c)
if(BROOD_VIEWER)
  add_dependencies(brood_tests brood-viewer)
endif()

# A test's tag is the name of its file. Each end-to-end file and each other folder is an entry, so
# that they run side by side. Tests that take many seconds are tagged [slow], and have a second
# entry with that label. Those that are tagged [jobs] take minutes, and only `./dev soak` runs them.
function(brood_add_tests name)
  list(TRANSFORM ARGN REPLACE ".*/([^/]*)\\.cpp$" "[#\\1]" OUTPUT_VARIABLE tags)
  list(JOIN tags "~[slow]~[jobs]," quick)
  list(JOIN tags "[slow]," slow)
  add_test(NAME ${name} COMMAND brood_tests --filenames-as-tags "${quick}~[slow]~[jobs]")
  add_test(NAME slow/${name} COMMAND brood_tests --filenames-as-tags "${slow}[slow]")
  set_tests_properties(slow/${name} PROPERTIES LABELS slow)
endfunction()

file(GLOB end_to_end CONFIGURE_DEPENDS end_to_end/*_test.cpp)
foreach(file IN LISTS end_to_end)
  cmake_path(GET file STEM name)
  brood_add_tests(end_to_end/${name} "${file}")
endforeach()
foreach(folder IN ITEMS sim viewer evolve ai source)
  set(own ${sources})
  list(FILTER own INCLUDE REGEX "/${folder}/[^/]*$")
  if(own)
    brood_add_tests(${folder} ${own})
  endif()
endforeach()

# clang-tidy looks for its settings beside the unit that it is given, which is in the build folder.
configure_file(.clang-tidy .clang-tidy COPYONLY)

include("${PROJECT_SOURCE_DIR}/cmake/examples.cmake")
brood_compile_examples(toolkit_examples "${PROJECT_SOURCE_DIR}/docs/toolkit.md")
brood_compile_examples(game_examples "${PROJECT_SOURCE_DIR}/docs/your-game.md")
target_link_libraries(game_examples PRIVATE brood::tune)
