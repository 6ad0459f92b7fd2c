# add_floor(NAME [USES library...]) makes the library apsis_NAME from all the C under src/NAME, on
# top of the floor added before it. File names choose how a source is built:
#   native/*, web/*   only for that host
#   *_kernel.c        once for each vector width
#   stb_*.c           a packaged header's implementation, so without our warnings
#   *.glsl, *.js      embedded, as `<file name>_glsl` or `_js`, unless in web/; see embed_file
function(add_floor name)
  cmake_parse_arguments(FLOOR "" "" "USES" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/${name}/*.c)
  if(NOT sources)
    return()
  endif()
  if(EMSCRIPTEN)
    list(FILTER sources EXCLUDE REGEX "/src/${name}/(native/.*|main\\.c)$")
  else()
    list(FILTER sources EXCLUDE REGEX "/src/${name}/(web/.*|main\\.c)$")
  endif()
  set(kernels ${sources})
  list(FILTER kernels INCLUDE REGEX "_kernel\\.c$")
  list(FILTER sources EXCLUDE REGEX "_kernel\\.c$")
  set(packaged ${sources})
  list(FILTER packaged INCLUDE REGEX "/stb_[a-z_]*\\.c$")
  set_source_files_properties(${packaged} PROPERTIES COMPILE_OPTIONS "-w;-fno-sanitize=undefined")

  add_library(apsis_${name} STATIC ${sources})
  target_include_directories(apsis_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(apsis_${name} PUBLIC ${TOP_FLOOR} ${FLOOR_USES})
  set(TOP_FLOOR apsis_${name} PARENT_SCOPE)

  if(kernels)
    foreach(lanes ${KERNEL_WIDTHS})
      set(objects apsis_${name}_kernels_${lanes})
      add_library(${objects} OBJECT ${kernels})
      target_include_directories(${objects} PRIVATE ${PROJECT_SOURCE_DIR}/src)
      target_compile_definitions(${objects} PRIVATE LANES=${lanes})
      target_compile_options(${objects} PRIVATE -O3 ${KERNEL_FLAGS_${lanes}})
      target_sources(apsis_${name} PRIVATE $<TARGET_OBJECTS:${objects}>)
    endforeach()
  endif()

  file(GLOB_RECURSE shaders CONFIGURE_DEPENDS src/${name}/*.glsl)
  foreach(shader ${shaders})
    get_filename_component(stem ${shader} NAME_WE)
    embed_file(apsis_${name} ${shader} ${stem}_glsl)
  endforeach()

  file(GLOB_RECURSE scripts CONFIGURE_DEPENDS src/${name}/*.js)
  list(FILTER scripts EXCLUDE REGEX "/src/${name}/web/")
  foreach(script ${scripts})
    get_filename_component(stem ${script} NAME_WE)
    embed_file(apsis_${name} ${script} ${stem}_js)
  endforeach()
endfunction()

# Builds a file into a target. C declares it as `extern const Span SYMBOL;`, and a NUL follows it.
function(embed_file target path symbol)
  set(source ${PROJECT_BINARY_DIR}/embedded/${symbol}.c)
  set(script ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
  add_custom_command(OUTPUT ${source} DEPENDS ${path} ${script} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DINPUT=${path} -DOUTPUT=${source} -DSYMBOL=${symbol} -P ${script})
  target_sources(${target} PRIVATE ${source})
endfunction()
