# The toolkit, the arenas and the search, with no library to link, for any compiler and CPU.
cmake_minimum_required(VERSION 3.25)
project(brood_portable LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_UNITY_BUILD ON)
cmake_path(SET root NORMALIZE "${PROJECT_SOURCE_DIR}/../../..")
include("${root}/cmake/options.cmake")
find_path(eigen Eigen/Core PATHS /usr/include/eigen3 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${root}/sim/arena/*.cpp" "${root}/sim/arenas/*.cpp"
     "${root}/sim/terrain/*.cpp" "${root}/evolve/tuner/*.cpp")
foreach(name IN ITEMS sim/level/level sim/level/text_level support/document/node support/names)
  list(APPEND sources "${root}/${name}.cpp")
endforeach()

add_executable(fingerprints fingerprints.cpp "${root}/ai/c_api.cpp" ${sources})
target_include_directories(fingerprints PRIVATE "${root}" "${root}/ai/include")
target_include_directories(fingerprints SYSTEM PRIVATE "${eigen}")
target_compile_definitions(fingerprints PRIVATE FMT_HEADER_ONLY)
target_link_libraries(fingerprints PRIVATE brood_options)
brood_group_by_folder(fingerprints)
