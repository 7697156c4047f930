# The toolkit needs no package, and this folder is a project of its own.
cmake_minimum_required(VERSION 3.25)
project(brood_ai LANGUAGES CXX)

file(GLOB headers CONFIGURE_DEPENDS include/brood/*.hpp)

add_library(brood_ai INTERFACE)
add_library(brood::ai ALIAS brood_ai)
target_sources(brood_ai INTERFACE FILE_SET HEADERS BASE_DIRS include FILES ${headers})
target_compile_features(brood_ai INTERFACE cxx_std_20)

# Built alone, it compiles each header by itself.
if(PROJECT_IS_TOP_LEVEL)
  set_target_properties(brood_ai PROPERTIES VERIFY_INTERFACE_HEADER_SETS ON)
  add_custom_target(each_header ALL)
  add_dependencies(each_header all_verify_interface_header_sets)
endif()
