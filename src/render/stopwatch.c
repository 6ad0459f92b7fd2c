#include "render/stopwatch.h"

#include "render/gl.h"

#include <GLES2/gl2ext.h>
#include <string.h>

bool stopwatch_set(Stopwatch *stopwatch, Timed part) {
    if (!strstr((const char *)glGetString(GL_EXTENSIONS), "GL_EXT_disjoint_timer_query"))
        return false;
    if (!stopwatch->query)
        glGenQueries(1, &stopwatch->query);
    stopwatch->part = part;
    return true;
}

void stopwatch_free(Stopwatch *stopwatch) {
    glDeleteQueries(1, &stopwatch->query);
}

void stopwatch_start(const Stopwatch *stopwatch, Timed part) {
    if (stopwatch->part == part)
        glBeginQuery(GL_TIME_ELAPSED_EXT, stopwatch->query);
}

void stopwatch_stop(const Stopwatch *stopwatch, Timed part) {
    if (stopwatch->part == part)
        glEndQuery(GL_TIME_ELAPSED_EXT);
}

double stopwatch_seconds(const Stopwatch *stopwatch) {
    GLuint nanoseconds = 0;
    GLint disturbed = 0;
    glGetQueryObjectuiv(stopwatch->query, GL_QUERY_RESULT, &nanoseconds);
    glGetIntegerv(GL_GPU_DISJOINT_EXT, &disturbed);
    return disturbed ? -1 : nanoseconds * 1e-9;
}
