# The WebAssembly build, which takes JSON, zip and QuickJS from JavaScript. web/node.js runs it.
set(bridge ${PROJECT_SOURCE_DIR}/src/host/web/bridge.js)
add_compile_options(-msimd128)
add_link_options(-g0 -sMODULARIZE=1 -sENVIRONMENT=node -sNODERAWFS=1 -sEXIT_RUNTIME=1
                 -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
                 -sALLOW_MEMORY_GROWTH=1 "SHELL:--js-library \"${bridge}\"")
set(APSIS_LINK_DEPENDS ${bridge})

# Only these may come from the system's headers: the rest of them describe the wrong machine.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include)
foreach(library stb cglm)
  find_file(${library}_HEADERS ${library} PATHS /usr/local/include /usr/include
            NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK ${${library}_HEADERS} ${PROJECT_BINARY_DIR}/include/${library} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${PROJECT_BINARY_DIR}/include)

# Debian's Emscripten needs Debian's modules, which a Node from elsewhere does not look for.
set(CMAKE_C_LINKER_LAUNCHER ${CMAKE_COMMAND} -E env NODE_PATH=/usr/share/nodejs)
# Emscripten writes CommonJS, and the project's own package.json says otherwise.
file(WRITE ${PROJECT_BINARY_DIR}/package.json "{\"type\": \"commonjs\"}\n")
