cmake_minimum_required(VERSION 3.25)
project(brood VERSION 0.1.0 LANGUAGES CXX DESCRIPTION "Breeds the numbers of game enemies")

# Inside another project, Brood is only its toolkit, and needs no package.
option(BROOD_TOOL "Build brood itself, and not only the toolkit" ${PROJECT_IS_TOP_LEVEL})
if(NOT BROOD_TOOL)
  add_subdirectory(ai)
  return()
endif()

option(BROOD_VIEWER "Build brood-viewer, which needs SDL2" ON)
option(BROOD_TESTS "Build the tests" OFF)
option(CMAKE_UNITY_BUILD "Compile each folder as one unit" ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

include(cmake/options.cmake)

add_subdirectory(ai)
target_link_libraries(brood_c PRIVATE $<BUILD_INTERFACE:brood_options>)
add_subdirectory(sim)
add_subdirectory(evolve)
if(BROOD_VIEWER)
  add_subdirectory(viewer)
endif()
if(BROOD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

include(cmake/install.cmake)
