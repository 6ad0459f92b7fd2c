#include "app/native/loop.h"

#include "app/native/picture.h"
#include "host/clock.h"
#include "host/jobs.h"

// A machine that cannot keep up plays slowly, rather than falling ever further behind.
#define LONGEST_FRAME_SECONDS 0.25
// For background jobs in each frame: when there are no workers, and while loading.
#define HELP_SECONDS 0.004
#define LOADING_HELP_SECONDS 0.05

typedef struct Loop {
    Shell *shell;
    Playback *playback;
    Window *window;
    Renderer *renderer;
    double owed;        // seconds not yet simulated
    Error driver_fault; // the first, or ERROR_NONE
} Loop;

static void take_events(Loop *loop) {
    Shell *shell = loop->shell;
    for (Event event; window_poll(loop->window, shell_captures_mouse(shell), &event);) {
        const Playback *tape = loop->playback;
        if (!tape || event.kind == EVENT_QUIT || (event.kind == EVENT_RESIZE && !tape->sets_screen))
            shell_event(shell, &event);
        const char *copied = ui_take_copied(shell->ui);
        if (copied)
            window_copy_text(copied);
    }
}

static bool step(Loop *loop, Error *error) {
    Shell *shell = loop->shell;
    if (!loop->playback) {
        shell_step(shell);
        return true;
    }
    if (!playback_has_ended(loop->playback))
        return playback_step(loop->playback, shell, error);
    if (!playback_feed(loop->playback, shell, error))
        return false;
    if (shell->screen != SCREEN_LOADING) {
        loop->playback = NULL;
        shell_event(shell, &(Event){EVENT_QUIT});
    }
    return true;
}

static bool simulate(Loop *loop, double elapsed, Error *error) {
    loop->owed += maths_min(elapsed, LONGEST_FRAME_SECONDS);
    while (loop->owed >= TICK_SECONDS) {
        loop->owed -= TICK_SECONDS;
        if (!step(loop, error))
            return false;
    }
    return true;
}

static void build_terrain(Shell *shell) {
    shell_load(shell, false);
    if (shell->screen == SCREEN_LOADING) {
        jobs_help(LOADING_HELP_SECONDS);
        shell_load(shell, false);
    } else if (jobs_thread_count() == 1) {
        jobs_help(HELP_SECONDS);
    }
}

// Most faults spoil only part of the picture, so the game goes on, and can be saved.
static void tell_of_driver_fault(Loop *loop) {
    if (!loop->driver_fault.code && !renderer_check(loop->renderer, &loop->driver_fault))
        shell_notify(loop->shell, INK_DANGER,
                     "Some of the picture cannot be drawn; another quality may help. %s",
                     loop->driver_fault.message);
}

static bool run_frame(Loop *loop, double elapsed, Error *error) {
    Shell *shell = loop->shell;
    Profile *profile = &shell->profile;
    bool was_playing = shell_is_playing(shell);
    profile_begin_frame(profile);
    take_events(loop);
    profile_lap(profile, BUCKET_INPUT);
    if (!simulate(loop, elapsed, error))
        return false;
    window_set_mode(loop->window, (WindowMode){shell_captures_mouse(shell) && !loop->playback,
                                               ui_takes_text(shell->ui), shell->settings.fullscreen,
                                               shell->rom ? shell->rom->info.name : "Apsis"});
    profile_lap(profile, BUCKET_SIMULATION);
    if (shell->done)
        return true;
    build_terrain(shell);
    profile_lap(profile, BUCKET_TERRAIN);
    WindowSize size = window_size(loop->window);
    picture_draw(shell, loop->renderer, (Canvas){size.width, size.height},
                 shell_is_playing(shell) ? loop->owed / TICK_SECONDS : 1);
    window_present(loop->window);
    tell_of_driver_fault(loop);
    profile_lap(profile, BUCKET_PRESENT);
    if (was_playing) {
        profile_end_frame(profile);
        // A tape is a measurement, and keeps its quality. The map and warp are not usual play.
        bool usual = !map_is_open(shell->map) && shell->game &&
                     !(shell->game->world && shell->game->world->warp);
        if (!loop->playback && usual &&
            governor_observe(&shell->governor, &shell->settings, elapsed))
            shell_notify(shell, INK_TEXT,
                         "The game was running slowly, so the quality has been "
                         "lowered a level for now. See Settings.");
    }
    return true;
}

bool loop_run(Shell *shell, Window *window, Playback *playback, Error *error) {
    Loop loop = {shell, playback, window, renderer_create(error)};
    if (!loop.renderer)
        return false;
    shell->governor.suited =
        governor_suited(renderer_is_software(loop.renderer), window_screen_pixels(window));
    hearing_open(shell, AUDIO_SPEAKERS);
    bool ok = true;
    for (double last = clock_seconds(); ok && !shell->done;) {
        double now = clock_seconds();
        ok = run_frame(&loop, now - last, error);
        last = now;
    }
    renderer_destroy(loop.renderer);
    return ok;
}
