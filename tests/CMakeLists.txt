find_package(Catch2 REQUIRED)
find_package(rapidcheck REQUIRED)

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
target_compile_options(brood_tests PRIVATE -O1)
target_compile_definitions(brood_tests PRIVATE
  BROOD_SOURCE_DIR="${PROJECT_SOURCE_DIR}" BROOD_PROGRAM="$<TARGET_FILE:brood>"
  BROOD_C_LIBRARY="$<TARGET_FILE:brood_c>" BROOD_C_FLAGS="${sanitizers}")
target_link_libraries(brood_tests PRIVATE
  brood_evolve brood_tune brood_options Catch2::Catch2WithMain rapidcheck
  $<TARGET_NAME_IF_EXISTS:brood_window>)
add_dependencies(brood_tests brood brood_c)
if(BROOD_VIEWER)
  add_dependencies(brood_tests brood-viewer)
endif()

# A test's tag is the name of its file. The slow ones have an entry each, to run side by side.
# The whole ready ladder plays a million episodes, so it is left to `./dev soak`.
file(GLOB slow CONFIGURE_DEPENDS end_to_end/*_test.cpp)
foreach(file IN LISTS slow)
  cmake_path(GET file STEM name)
  add_test(NAME end_to_end/${name} COMMAND brood_tests --filenames-as-tags "[#${name}]~[ladder]")
endforeach()
foreach(folder IN ITEMS sim viewer evolve ai source)
  set(own ${sources})
  list(FILTER own INCLUDE REGEX "/${folder}/[^/]*$")
  list(TRANSFORM own REPLACE ".*/([^/]*)\\.cpp$" "[#\\1]")
  list(JOIN own "," tags)
  if(tags)
    add_test(NAME ${folder} COMMAND brood_tests --filenames-as-tags "${tags}")
  endif()
endforeach()

# clang-tidy looks for its settings beside the unit that it is given, which is in the build folder.
configure_file(.clang-tidy .clang-tidy COPYONLY)

include("${PROJECT_SOURCE_DIR}/cmake/examples.cmake")
brood_compile_examples(toolkit_examples "${PROJECT_SOURCE_DIR}/docs/toolkit.md")
brood_compile_examples(game_examples "${PROJECT_SOURCE_DIR}/docs/your-game.md")
target_link_libraries(game_examples PRIVATE brood::tune)
