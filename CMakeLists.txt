cmake_minimum_required(VERSION 3.20)
project(apsis VERSION 0.1.0 LANGUAGES C)

option(APSIS_STRICT "Treat warnings as errors" OFF)
option(APSIS_PORTABLE_KERNELS "Build every vector width for any processor, to test them all" OFF)
option(APSIS_TESTS "Build the tests" OFF)
set(APSIS_SANITIZE "" CACHE STRING "Sanitizers, such as address,undefined")

include(cmake/compiler.cmake)
if(EMSCRIPTEN)
  include(cmake/web.cmake)
else()
  include(cmake/libraries.cmake)
endif()
include(cmake/floors.cmake)

# The floors, lowest first. Each is one library, which sees only those above it in this file.
add_floor(base USES m)
add_floor(host USES ${HOST_LIBRARIES})
add_floor(rom)
add_floor(space)
add_floor(field)
add_floor(physics)
add_floor(ship)
add_floor(world)
add_floor(career)
add_floor(render USES ${RENDER_LIBRARIES})
add_floor(ui)
foreach(weight Regular SemiBold)
  find_file(INTER_${weight} Inter-${weight}.otf REQUIRED NO_CMAKE_FIND_ROOT_PATH
            PATHS /usr/share/fonts /usr/local/share/fonts PATH_SUFFIXES opentype/inter inter OTF)
  string(TOLOWER inter_${weight}_otf symbol)
  embed_file(apsis_ui ${INTER_${weight}} ${symbol})
endforeach()
add_floor(play)
include(cmake/action_ids.cmake)
add_action_ids(apsis_play)
add_floor(app)
target_compile_definitions(apsis_app PRIVATE APSIS_VERSION="${PROJECT_VERSION}")

add_executable(apsis src/app/main.c)
# Only the program links SDL, so the floors and their tests need no video.
target_link_libraries(apsis apsis_app apsis_host ${WINDOW_LIBRARIES})
set_target_properties(apsis PROPERTIES LINK_DEPENDS "${APSIS_LINK_DEPENDS}")

# The program finds its bundled ROMs here, as it will once installed.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/apsis)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/roms ${PROJECT_BINARY_DIR}/share/apsis/roms SYMBOLIC)

if(APSIS_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
