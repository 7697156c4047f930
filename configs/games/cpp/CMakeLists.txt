# Builds against an installed Brood.
cmake_minimum_required(VERSION 3.25)
project(hound LANGUAGES CXX)

find_package(brood REQUIRED)
add_executable(hound hound.cpp)
target_link_libraries(hound PRIVATE brood::ai brood::tune)
