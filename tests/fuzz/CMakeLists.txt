# What `make fuzz` and `make soak` run. The tests take a quick turn of the same code.
add_library(test_abuse STATIC readers.c svg.c gltf.c tapes.c parts.c content.c saves.c sounds.c sound_state.c
                              monkey.c)
target_link_libraries(test_abuse PUBLIC test_support apsis_play)
# New games in the menus then get their seeds from the monkey, so that a run can be repeated.
target_link_options(test_abuse INTERFACE -Wl,--wrap=game_random_seed)
target_link_libraries(test_play_abuse test_abuse)

add_executable(soak EXCLUDE_FROM_ALL soak.c)
target_link_libraries(soak test_abuse)
foreach(program kills limits)
  add_executable(${program} EXCLUDE_FROM_ALL ${program}.c)
  target_link_libraries(${program} test_support apsis_play)
  add_dependencies(${program} apsis)
endforeach()
target_sources(limits PRIVATE limit_table.c)

add_library(fuzz_entry OBJECT EXCLUDE_FROM_ALL main.c mutate.c)
target_link_libraries(fuzz_entry PUBLIC test_abuse)
if(APSIS_SANITIZE MATCHES fuzzer)
  target_compile_definitions(apsis_base PRIVATE APSIS_FUZZING)
  target_compile_options(fuzz_entry PRIVATE -fno-sanitize=all) # its own paths are not progress
  add_executable(fuzz)
  target_link_libraries(fuzz fuzz_entry -fsanitize=fuzzer)
endif()
