# How Brood's own code is compiled. Every target links this privately.
option(BROOD_WERROR "Treat warnings as errors" ON)

add_library(brood_options INTERFACE)
target_include_directories(brood_options INTERFACE "${PROJECT_SOURCE_DIR}")
target_compile_options(brood_options INTERFACE
  -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
  -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough
  $<$<BOOL:${BROOD_WERROR}>:-Werror>
  # A fused multiply-add rounds differently, and would change a search's course on some CPUs.
  -ffp-contract=off)

# GCC 12 warns falsely of overlap wherever a literal is added to a string, and of an uninitialised
# value in an empty std::optional that it has inlined.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  target_compile_options(brood_options INTERFACE -Wno-restrict -Wno-maybe-uninitialized)
endif()

# GCC spends about a tenth of a large unit's time on collecting garbage, unless it may keep 600 MB.
target_compile_options(brood_options INTERFACE $<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=600000>)

# With CMAKE_UNITY_BUILD, the sources of each folder are compiled as one. That shortens the build, and
# lets the compiler see an arena's whole tick at once.
function(brood_group_by_folder target)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${group}")
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
endfunction()

# The same for a whole target, whose folders would otherwise each compile the same templates again.
function(brood_compile_as_one target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE BATCH UNITY_BUILD_BATCH_SIZE 0)
endfunction()

# A release optimises fully only what plays or draws an episode. For the rest, that would double the
# time of the build and save none that anyone could notice. Nothing may be left unoptimised, though:
# the linker keeps one copy of each inline function for the whole program, and it may be that one.
function(brood_optimise target level)
  set(costly_passes -fno-tree-pta -fno-inline-functions-called-once)
  target_compile_options(${target} PRIVATE
    "$<$<CONFIG:Release>:${level};$<$<CXX_COMPILER_ID:GNU>:${costly_passes}>>")
endfunction()
