# The toolkit needs no package, and this folder is a project of its own.
cmake_minimum_required(VERSION 3.25)
project(brood_ai LANGUAGES CXX)

file(GLOB_RECURSE headers CONFIGURE_DEPENDS include/brood/*)

add_library(brood_ai INTERFACE)
add_library(brood::ai ALIAS brood_ai)
target_sources(brood_ai INTERFACE FILE_SET HEADERS BASE_DIRS include FILES ${headers})
target_compile_features(brood_ai INTERFACE cxx_std_20)
set_target_properties(brood_ai PROPERTIES EXPORT_NAME ai)

# The C API calls nothing in the C++ library, so a C compiler can link it.
add_library(brood_c STATIC c_api.cpp)
add_library(brood::c ALIAS brood_c)
target_include_directories(brood_c PUBLIC
  "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>" $<INSTALL_INTERFACE:include>)
target_compile_features(brood_c PRIVATE cxx_std_20)
target_compile_options(brood_c PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-fno-exceptions -fno-rtti>)
set_target_properties(brood_c PROPERTIES EXPORT_NAME c POSITION_INDEPENDENT_CODE ON)

# Built alone, it compiles each header by itself.
if(PROJECT_IS_TOP_LEVEL)
  set_target_properties(brood_ai PROPERTIES VERIFY_INTERFACE_HEADER_SETS ON)
  add_custom_target(each_header ALL)
  add_dependencies(each_header all_verify_interface_header_sets)
endif()
