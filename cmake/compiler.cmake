if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE RelWithDebInfo)
endif()
set(CMAKE_C_FLAGS_RELWITHDEBINFO "-O2 -g1")
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS ON) # vector types, and stb_ds needs typeof
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Fused multiply-add would give each processor its own rounding, and so its own state hash.
add_compile_options(-ffp-contract=off -fno-math-errno)
add_compile_options(-Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla
                    -Wformat=2 -Wno-format-nonliteral -Wno-missing-field-initializers)
if(APSIS_STRICT)
  add_compile_options(-Werror)
endif()
if(APSIS_SANITIZE)
  set(CMAKE_C_FLAGS_RELWITHDEBINFO "-O1 -g1") # instrumented code takes far longer to build at -O2
  add_compile_options(-fsanitize=${APSIS_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${APSIS_SANITIZE})
  if(APSIS_SANITIZE MATCHES fuzzer)
    # Tracing comparisons takes a third of the time, and the seeds already hold the magic words.
    add_compile_options(-fno-sanitize-coverage=trace-cmp)
  endif()
  add_library(keep_libraries OBJECT tests/keep_libraries.c)
  link_libraries($<TARGET_OBJECTS:keep_libraries>)
endif()

set(KERNEL_WIDTHS 4)
if(APSIS_PORTABLE_KERNELS)
  set(KERNEL_WIDTHS 4 8 16)
  add_compile_definitions(APSIS_WIDE_KERNELS APSIS_PORTABLE_KERNELS)
  add_compile_options(-Wno-psabi)
  # Imitated widths run only in the tests that ask for them, and take far longer to build at -O3.
  set(KERNEL_FLAGS_8 -O1)
  set(KERNEL_FLAGS_16 -O1)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64" AND NOT EMSCRIPTEN)
  set(KERNEL_WIDTHS 4 8 16)
  add_compile_definitions(APSIS_WIDE_KERNELS)
  set(KERNEL_FLAGS_8 -mavx2 -mbmi -mbmi2 -mpopcnt)
  set(KERNEL_FLAGS_16 ${KERNEL_FLAGS_8} -mavx512f -mavx512bw -mavx512dq -mavx512vl
                      -mprefer-vector-width=512)
endif()
