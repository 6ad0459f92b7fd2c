#include "host/headless.h"

#include "base/memory.h"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

struct Headless {
    EGLDisplay display;
    EGLContext context;
};

Headless *headless_open(Error *error) {
    static const EGLint VERSION[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
    Headless *headless = MEMORY_NEW(Headless, 1);
    headless->display =
        eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, NULL);
    if (eglInitialize(headless->display, NULL, NULL) && eglBindAPI(EGL_OPENGL_ES_API))
        headless->context =
            eglCreateContext(headless->display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, VERSION);
    if (headless->context &&
        eglMakeCurrent(headless->display, EGL_NO_SURFACE, EGL_NO_SURFACE, headless->context))
        return headless;
    error_set(error, ERROR_SYSTEM, NULL, 0,
              "cannot start OpenGL ES 3.0 without a display (EGL error 0x%x); install Mesa's EGL "
              "and its drivers",
              (unsigned)eglGetError());
    headless_close(headless);
    return NULL;
}

void headless_close(Headless *headless) {
    if (!headless)
        return;
    eglMakeCurrent(headless->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    if (headless->context)
        eglDestroyContext(headless->display, headless->context);
    eglTerminate(headless->display);
    memory_free(headless);
}
