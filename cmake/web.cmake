# The WebAssembly build, which takes JSON, XML, zip, QuickJS and its window from JavaScript. The
# pages in web/ run it in a browser, and web/node.js runs the same files under Node.
set(bridge ${PROJECT_SOURCE_DIR}/src/host/web/bridge.js)
# With atomics, one set of objects links both with threads and without.
add_compile_options(-msimd128 -matomics -mbulk-memory)
# Assertions name their files, and an export should not tell the world where it was built.
add_compile_options(-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=
                    -fmacro-prefix-map=${PROJECT_BINARY_DIR}/=)
add_link_options(-g0 -sMODULARIZE=1 -sEXPORT_NAME=startApsis -sINVOKE_RUN=0
                 -sEXPORTED_FUNCTIONS=_main,_page_start
                 -sEXPORTED_RUNTIME_METHODS=callMain,FS,ENV,AL -lnodefs.js -lopenal
                 -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sINITIAL_MEMORY=64MB
                 -sALLOW_MEMORY_GROWTH=1 "SHELL:--js-library \"${bridge}\"")
set(APSIS_LINK_DEPENDS ${bridge})
# For a host that sends the headers which shared memory needs. The page says how many workers.
set(THREAD_LINK_OPTIONS -pthread -Wno-pthreads-mem-growth -sPTHREAD_POOL_SIZE=Module.workers
                        -sMAXIMUM_MEMORY=2GB)

# For most files emcc takes longer to start than Clang does to compile, so call Clang as it would.
execute_process(COMMAND ${CMAKE_C_COMPILER} --cflags OUTPUT_VARIABLE target_flags
                OUTPUT_STRIP_TRAILING_WHITESPACE)
execute_process(COMMAND em-config LLVM_ROOT OUTPUT_VARIABLE llvm
                OUTPUT_STRIP_TRAILING_WHITESPACE)
string(REGEX MATCH "^[0-9]+" clang_version ${CMAKE_C_COMPILER_VERSION})
find_program(WEB_CLANG NAMES clang-${clang_version} clang PATHS ${llvm} NO_DEFAULT_PATH
             NO_CMAKE_FIND_ROOT_PATH REQUIRED)
string(REPLACE "<CMAKE_C_COMPILER>" "${WEB_CLANG} ${target_flags}" CMAKE_C_COMPILE_OBJECT
       "${CMAKE_C_COMPILE_OBJECT}")

# Only stb may come from the system's headers: the rest of them describe the wrong machine.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include)
find_file(STB_HEADERS stb PATHS /usr/local/include /usr/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
file(CREATE_LINK ${STB_HEADERS} ${PROJECT_BINARY_DIR}/include/stb SYMBOLIC)
include_directories(SYSTEM ${PROJECT_BINARY_DIR}/include)

# Debian's Emscripten needs Debian's modules, which a Node from elsewhere does not look for.
set(CMAKE_C_LINKER_LAUNCHER ${CMAKE_COMMAND} -E env NODE_PATH=/usr/share/nodejs)
# Emscripten writes CommonJS, and the project's own package.json says otherwise.
file(WRITE ${PROJECT_BINARY_DIR}/package.json "{\"type\": \"commonjs\"}\n")
