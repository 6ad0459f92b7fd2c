#include "app/loop.h"

#include "app/picture.h"
#include "host/clock.h"
#include "host/file.h"
#include "host/jobs.h"

#include <stdio.h>

// A machine that cannot keep up plays slowly, rather than falling ever further behind.
#define LONGEST_FRAME_SECONDS 0.25
// For background jobs in each frame: when there are no workers, and while loading.
#define HELP_SECONDS 0.004
#define HELP_SHARE 0.2 // of a slow frame, so that pictures and ground still arrive
#define LOADING_HELP_SECONDS 0.05
// In a browser, asking the driver waits for all that it has been given.
#define DRIVER_CHECK_SECONDS 2

static void take_events(Loop *loop) {
    Shell *shell = loop->shell;
    for (Event event; window_poll(loop->window, shell_captures_mouse(shell), &event);) {
        bool taped = loop->playback.tape;
        if (!taped || event.kind == EVENT_QUIT ||
            (event.kind == EVENT_RESIZE && !loop->playback.sets_screen))
            shell_event(shell, &event);
        const char *copied = ui_take_copied(shell->ui);
        if (copied)
            window_copy_text(copied);
    }
}

static bool step(Loop *loop, Error *error) {
    Shell *shell = loop->shell;
    if (!loop->playback.tape) {
        shell_step(shell);
        return true;
    }
    if (!playback_has_ended(&loop->playback))
        return playback_step(&loop->playback, shell, error);
    if (!playback_feed(&loop->playback, shell, error))
        return false;
    if (shell->screen != SCREEN_LOADING) {
        loop->playback.tape = NULL;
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

static void build_terrain(Shell *shell, double elapsed) {
    shell_load(shell, false);
    if (shell->screen == SCREEN_LOADING) {
        jobs_help(LOADING_HELP_SECONDS);
        shell_load(shell, false);
    } else if (jobs_thread_count() == 1) {
        jobs_help(maths_clamp(elapsed * HELP_SHARE, HELP_SECONDS, LOADING_HELP_SECONDS));
    }
}

// Most faults spoil only part of the picture, so the game goes on, and can be saved.
static void tell_of_driver_fault(Loop *loop) {
    if (loop->last_frame < loop->next_driver_check)
        return;
    loop->next_driver_check = loop->last_frame + DRIVER_CHECK_SECONDS;
    if (!loop->driver_fault.code && !renderer_check(loop->renderer, &loop->driver_fault))
        shell_notify(loop->shell, INK_DANGER,
                     "Some of the picture cannot be drawn; another quality may help. %s",
                     loop->driver_fault.message);
}

bool loop_frame(Loop *loop, Error *error) {
    double now = clock_seconds(), elapsed = now - loop->last_frame;
    loop->last_frame = now;
    Shell *shell = loop->shell;
    Profile *profile = &shell->profile;
    bool was_playing = shell_is_playing(shell);
    profile_begin_frame(profile);
    take_events(loop);
    profile_lap(profile, BUCKET_INPUT);
    if (!simulate(loop, elapsed, error))
        return false;
    window_set_mode(loop->window, (WindowMode){shell_captures_mouse(shell) && !loop->playback.tape,
                                               ui_takes_text(shell->ui), shell->settings.fullscreen,
                                               shell->rom ? shell->rom->info.name : "Apsis"});
    profile_lap(profile, BUCKET_SIMULATION);
    if (shell->done)
        return true;
    build_terrain(shell, elapsed);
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
        if (!loop->playback.tape && usual &&
            governor_observe(&shell->governor, &shell->settings, elapsed))
            shell_notify(shell, INK_TEXT,
                         "The game was running slowly, so the quality has been "
                         "lowered a level for now. See Settings.");
    }
    return true;
}

void loop_drop_renderer(Loop *loop) {
    renderer_destroy(loop->renderer);
    loop->renderer = NULL;
    if (loop->shell)
        loop->shell->cards = (CardPictures){0};
}

bool loop_make_renderer(Loop *loop, Error *error) {
    loop->renderer = renderer_create(error);
    loop->last_frame = clock_seconds();
    return loop->renderer;
}

bool loop_begin(Loop *loop, LoopOpener *open, const Arguments *arguments, Error *error) {
    *loop = (Loop){arguments};
    if (!open(loop, error) || !loop_make_renderer(loop, error))
        return false;
    loop->shell->governor.suited =
        governor_suited(renderer_is_software(loop->renderer), window_screen_pixels(loop->window));
    hearing_open(loop->shell, AUDIO_SPEAKERS);
    return true;
}

static bool finish(const Shell *shell, const Arguments *arguments, Error *error) {
    if (cli_has(arguments, "--profile")) {
        Buffer report = {0};
        profile_report(&shell->profile, &report);
        fputs(report.data, stdout);
        buffer_free(&report);
    }
    Recorder *recorder = shell->desc.recorder;
    if (shell->game)
        recorder_end(recorder, shell->game->journey);
    if (recorder && recorder->text.size == 0)
        fputs("apsis: no game was started, so nothing was recorded\n", stderr);
    else if (recorder && !file_write(cli_text(arguments, "--record"), buffer_span(&recorder->text),
                                     NULL, error))
        return false;
    if (!shell->game || !shell->game->save_error.code)
        return true;
    *error = shell->game->save_error;
    return false;
}

bool loop_end(Loop *loop, bool ok, Error *error) {
    ok = ok && finish(loop->shell, loop->arguments, error);
    loop_drop_renderer(loop);
    window_close(loop->window);
    if (loop->shell)
        shell_destroy(loop->shell);
    tape_free(&loop->tape);
    buffer_free(&loop->recorder.text);
    return ok;
}

bool loop_run(LoopOpener *open, const Arguments *arguments, Error *error) {
    Loop loop;
    bool ok = loop_begin(&loop, open, arguments, error);
    while (ok && !loop.shell->done)
        ok = loop_frame(&loop, error);
    return loop_end(&loop, ok, error);
}
