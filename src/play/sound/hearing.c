#include "play/sound/hearing.h"

#include "base/text.h"
#include "play/session/shell.h"

void hearing_open(Shell *shell, AudioOutput output) {
    Audio *audio = audio_open(output);
    if (!audio)
        return;
    shell->hearing = MEMORY_NEW(Hearing, 1);
    shell->hearing->audio = audio;
}

void hearing_close(Shell *shell) {
    if (shell->hearing)
        audio_close(shell->hearing->audio);
    memory_free(shell->hearing);
    shell->hearing = NULL;
}

void hearing_leave_rom(Shell *shell) {
    if (shell->hearing)
        audio_use_book(shell->hearing->audio, NULL);
}

void hearing_audition(Shell *shell, const SoundBook *book) {
    if (!shell->hearing)
        return;
    shell->hearing->audition = book;
    audio_use_book(shell->hearing->audio, book);
}

void hearing_tell(Shell *shell, const char *name, const char *detail) {
    if (shell->hearing)
        audio_cue(shell->hearing->audio, (SoundCue){name, detail, .strength = 1});
}

void hearing_observe(Shell *shell) {
    Hearing *hearing = shell->hearing;
    if (!hearing)
        return;
    const Game *game = shell->game;
    audio_use_book(hearing->audio, shell->content->sounds);
    audio_listen(hearing->audio, game->presenter->ears(shell));
    hearing_tell(shell, "ambience", journey_realm(game->journey)->map->name);
    hearing->mood = game->world
                        ? surroundings_listen(&hearing->surroundings, game->world, hearing->audio)
                        : NULL;
    array_each (happening, game->journey->happenings) {
        bool by_name = text_equal(happening->name, "sound") && happening->detail;
        audio_cue(hearing->audio, (SoundCue){.name = by_name ? happening->detail : happening->name,
                                             .detail = by_name ? NULL : happening->detail,
                                             .placed = happening->placed,
                                             .position = happening->position,
                                             .owner = happening->subject,
                                             .strength = happening->amount,
                                             .for_loops = true});
    }
}

static void hear_menus(Shell *shell) {
    Hearing *hearing = shell->hearing;
    UiTouches touches = ui_touches(shell->ui);
    int panels = array_count(shell->panels);
    if (touches.presses != hearing->presses)
        hearing_tell(shell, "ui", "press");
    else if (panels != hearing->panels)
        hearing_tell(shell, "ui", panels > hearing->panels ? "open" : "close");
    else if (touches.hovered && touches.hovered != hearing->hovered && !shell_captures_mouse(shell))
        hearing_tell(shell, "ui", "hover");
    hearing->presses = touches.presses;
    hearing->hovered = touches.hovered;
    hearing->panels = panels;
}

static const char *music_detail(const Shell *shell) {
    if (!shell->game || shell->game->journey->ticks == 0)
        return "menu";
    const char *mood = shell->hearing->mood;
    return mood && sound_book_find(shell->content->sounds, "music", mood) !=
                       sound_book_find(shell->content->sounds, "music", NULL)
               ? mood
               : journey_realm(shell->game->journey)->map->name;
}

void hearing_step(Shell *shell) {
    if (!shell->hearing)
        return;
    Audio *audio = shell->hearing->audio;
    audio_use_book(audio, shell->content ? shell->content->sounds : shell->hearing->audition);
    hear_menus(shell);
    hearing_tell(shell, "music", music_detail(shell));
    // Squared, so that each notch of a slider sounds about as large as the next.
    double effects = shell->settings.volume * shell->settings.effects_volume;
    double music = shell->settings.volume * shell->settings.music_volume;
    audio_update(audio, (Volumes){effects * effects, music * music}, TICK_SECONDS);
}
