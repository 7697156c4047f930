# The programs of `./dev soak`. Each is built in a folder of its own, with the flags that it needs.
add_executable(brood_fuzz EXCLUDE_FROM_ALL fuzz.cpp ../support/fuzz_targets.cpp)
target_link_libraries(brood_fuzz PRIVATE brood_data brood_sim brood_options)
target_link_options(brood_fuzz PRIVATE -fsanitize=fuzzer)

if(BROOD_VIEWER)
  add_executable(brood_races EXCLUDE_FROM_ALL races.cpp)
  target_link_libraries(brood_races PRIVATE brood_viewer brood_options)
endif()

# portable/ builds it by itself; here it is only for the linter.
add_library(brood_fingerprints OBJECT EXCLUDE_FROM_ALL portable/fingerprints.cpp)
target_link_libraries(brood_fingerprints PRIVATE brood_output brood_options)
