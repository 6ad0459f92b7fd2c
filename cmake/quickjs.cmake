# QuickJS is the system's or else the one that tools/setup.sh put in the user's cache. Without it
# everything builds and plays but ROMs that have scripts.
option(APSIS_REQUIRE_QUICKJS "Fail if there is no QuickJS" OFF)

execute_process(COMMAND ${PROJECT_SOURCE_DIR}/tools/quickjs.sh find
                OUTPUT_VARIABLE quickjs OUTPUT_STRIP_TRAILING_WHITESPACE)
if(quickjs)
  string(REPLACE "\n" ";" quickjs "${quickjs}")
  list(GET quickjs 0 quickjs_headers)
  list(GET quickjs 1 quickjs_library)
  set_source_files_properties(src/host/native/js_engine.c PROPERTIES
    COMPILE_DEFINITIONS APSIS_QUICKJS COMPILE_OPTIONS "-isystem;${quickjs_headers}")
  list(APPEND HOST_LIBRARIES ${quickjs_library} m)
elseif(APSIS_REQUIRE_QUICKJS)
  message(FATAL_ERROR "There is no QuickJS. Install it, or micromamba, and run make again.")
endif()
