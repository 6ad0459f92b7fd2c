# Each FLOOR/test_*.c is one program, linked with that floor and those below it and no others.
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

# Most of these programs link nearly all of the engine, which the usual linker is slow at.
include(CheckLinkerFlag)
foreach(linker lld gold)
  check_linker_flag(C -fuse-ld=${linker} HAS_${linker})
  if(HAS_${linker})
    add_link_options(-fuse-ld=${linker})
    break()
  endif()
endforeach()

file(GLOB support CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(test_support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                               BUILD_DIR="${PROJECT_BINARY_DIR}")
target_link_libraries(test_support PUBLIC apsis_rom PkgConfig::CMOCKA)

file(GLOB programs CONFIGURE_DEPENDS */test_*.c)
foreach(source ${programs})
  string(REGEX MATCH "([a-z]+)/test_([a-z0-9_]+)\\.c$" matched ${source})
  set(name ${CMAKE_MATCH_1}_${CMAKE_MATCH_2})
  add_executable(test_${name} ${source})
  target_link_libraries(test_${name} test_support apsis_${CMAKE_MATCH_1})
  add_test(NAME ${name} COMMAND test_${name})
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 600)
endforeach()

# The scripted pilots, for the tests that fly missions.
file(GLOB_RECURSE pilot CONFIGURE_DEPENDS pilot/*.c)
add_library(test_pilot STATIC ${pilot})
target_link_libraries(test_pilot test_support apsis_play)
target_link_libraries(test_play_missions test_pilot)
target_link_libraries(test_play_playthrough test_pilot)
target_link_libraries(test_play_bunker test_pilot)
target_link_libraries(test_play_ruins test_pilot)
target_link_libraries(test_play_actions test_pilot)

# All of the simulation must link without video or GL. This program only has to build.
file(CONFIGURE OUTPUT no_display.c CONTENT "int main(void) { return 0; }\n")
add_executable(no_display ${CMAKE_CURRENT_BINARY_DIR}/no_display.c)
target_link_libraries(no_display -Wl,--whole-archive)
foreach(floor base rom space field physics ship world career script)
  if(TARGET apsis_${floor})
    target_link_libraries(no_display $<TARGET_FILE:apsis_${floor}>)
    add_dependencies(no_display apsis_${floor})
  endif()
endforeach()
target_link_libraries(no_display -Wl,--no-whole-archive apsis_host)

# Lets that test fail the disk, or kill the program, at each step of a save.
target_link_options(test_world_saves PRIVATE -Wl,--wrap=rename,--wrap=fsync)

# The one test that needs SDL itself, for its virtual joystick.
target_link_libraries(test_host_gamepad ${WINDOW_LIBRARIES})

add_subdirectory(fuzz)
