// Linked into every program of a sanitizer build. Unloading the GL driver would make its globals
// look like leaks, in stack traces with no names, so libraries stay loaded.
#include <dlfcn.h>

int dlclose(void *handle) {
    (void)handle;
    return 0;
}
