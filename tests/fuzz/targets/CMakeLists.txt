# The fuzz targets are part of every test build, so that they cannot rot. FOURCADE_FUZZ links them to libFuzzer.
add_library(fourcade_fuzz_targets STATIC
            games.cpp maps.cpp records.cpp saves.cpp sheets.cpp tables.cpp target.cpp zips.cpp)
target_link_libraries(fourcade_fuzz_targets PUBLIC fourcade_test_folders fourcade_defense_rules fourcade_fruit_rules
                      fourcade_slots_rules fourcade_gomoku_records fourcade_gomoku_engine)

add_library(fourcade_fuzz_entry OBJECT libfuzzer.cpp)
target_link_libraries(fourcade_fuzz_entry PUBLIC fourcade_fuzz_targets)

if(FOURCADE_FUZZ)
  add_executable(fourcade-fuzz $<TARGET_OBJECTS:fourcade_fuzz_entry>)
  target_link_libraries(fourcade-fuzz PRIVATE fourcade_fuzz_targets)
  target_link_options(fourcade-fuzz PRIVATE -fsanitize=fuzzer)
  # Coverage of the harness would only mislead the search.
  target_compile_options(fourcade_fuzz_targets PRIVATE -fno-sanitize=fuzzer-no-link)
endif()
