# Every library comes from the system's packages; tools/setup.sh installs them.
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(FILES REQUIRED IMPORTED_TARGET jansson libzip expat libwebp)
pkg_check_modules(GRAPHICS REQUIRED IMPORTED_TARGET egl glesv2)
pkg_check_modules(SOUND REQUIRED IMPORTED_TARGET openal vorbisfile)
pkg_check_modules(WINDOW REQUIRED IMPORTED_TARGET sdl2)

set(HOST_LIBRARIES PkgConfig::FILES Threads::Threads)
set(RENDER_LIBRARIES PkgConfig::GRAPHICS)
set(AUDIO_LIBRARIES PkgConfig::SOUND)
set(WINDOW_LIBRARIES PkgConfig::WINDOW)
