find_package(Boost 1.74 REQUIRED CONFIG)
find_package(CLI11 2.1 REQUIRED)
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(fmt 9 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(TBB REQUIRED)
find_package(tomlplusplus 3.3 REQUIRED)

set(configs "${PROJECT_SOURCE_DIR}/configs")
file(GLOB ready CONFIGURE_DEPENDS "${configs}/*.toml" "${configs}/levels/*" "${configs}/champions/*"
     "${configs}/games/python/game.*")
add_custom_command(OUTPUT ready_files.cpp
  COMMAND "${CMAKE_COMMAND}" "-DROOT=${configs}" "-DFILES=${ready}" -DOUTPUT=ready_files.cpp
          -P "${PROJECT_SOURCE_DIR}/cmake/embed.cmake"
  DEPENDS ${ready} "${PROJECT_SOURCE_DIR}/cmake/embed.cmake"
  VERBATIM)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/(cli/main|cluster/mpi_transport|library/tune)\\.cpp$")

add_library(brood_evolve STATIC ${sources} ready_files.cpp)
target_link_libraries(brood_evolve
  PUBLIC brood_sim
  PRIVATE brood_options Boost::headers Eigen3::Eigen fmt::fmt nlohmann_json::nlohmann_json SQLite::SQLite3
          TBB::tbb tomlplusplus::tomlplusplus)
brood_group_by_folder(brood_evolve)

add_executable(brood cli/main.cpp backends/cluster/mpi_transport.cpp)
set_target_properties(brood PROPERTIES UNITY_BUILD OFF)
target_compile_definitions(brood PRIVATE BROOD_VERSION="${PROJECT_VERSION}")
target_link_libraries(brood PRIVATE brood_evolve brood_options CLI11::CLI11)

if(BROOD_MPI)
  set(MPI_CXX_SKIP_MPICXX ON)
  find_package(MPI COMPONENTS CXX)
endif()
if(MPI_CXX_FOUND)
  target_compile_definitions(brood PRIVATE BROOD_HAS_MPI)
  target_link_libraries(brood PRIVATE MPI::MPI_CXX)
endif()

# Shared, with all else inside it, so that a program that links it needs no other package.
add_library(brood_tune SHARED library/tune.cpp)
add_library(brood::tune ALIAS brood_tune)
target_sources(brood_tune PUBLIC FILE_SET HEADERS BASE_DIRS include FILES include/brood/tune.hpp)
target_compile_features(brood_tune PUBLIC cxx_std_20)
target_link_libraries(brood_tune PRIVATE brood_evolve brood_options)
set_target_properties(brood_tune PROPERTIES EXPORT_NAME tune SOVERSION 1)
