// A look at a sound file: its waveform, and a button to hear it.
#include "editor/assets/assets.h"

#include "audio/clip.h"
#include "editor/viewport/orrery.h"

#include <stdlib.h>

enum { PEAKS = 2048, BAR_POINTS = 4, MARGIN = 28, TALLEST_WAVE = 280 };

static const Color UNHEARD = {0.07F, 0.42F, 0.55F, 1}, HEARD = {1, 0.62F, 0.16F, 1};

typedef struct SoundLook {
    Shell *shell;
    Arena arena;
    Clip clip;          // without its samples
    float peaks[PEAKS]; // 0 to 1
    // A book of this one sound.
    Sound sound;
    SoundBinding binding;
    SoundBook book;
    bool playing;
    double seconds; // played
} SoundLook;

static bool check(Span bytes, const char *file, Error *error) {
    return clip_probe(bytes, file, &(Clip){0}, error);
}

// So that events and scripts can play it by name.
static void imported(Editor *editor, const char *file) {
    Arena *arena = editor->arena;
    const char *module = project_module(editor->project, "audio"), *name = file_stem(arena, file);
    const Value *book = project_value(editor->project, module), *sounds = value_get(book, "sounds");
    if (project_fault(editor->project, module) || value_get(sounds, name))
        return;
    sounds =
        value_with(arena, sounds, name, value_with(arena, NULL, "file", value_text(arena, file)));
    project_set_value(editor->project, module, value_with(arena, book, "sounds", sounds));
}

static void *open_look(Editor *editor, const char *file, Error *error) {
    Span bytes = project_bytes(editor->project, file);
    Clip clip;
    if (!clip_probe(bytes, file, &clip, error))
        return NULL;
    SoundLook *look = MEMORY_NEW(SoundLook, 1);
    *look = (SoundLook){editor->shell, .clip = clip};
    clip = clip_decode(bytes);
    int64_t count = (int64_t)clip.frames * clip.channels;
    for (int i = 0; i < PEAKS && count > 0; i++)
        for (int64_t at = count * i / PEAKS; at <= (count * (i + 1) - 1) / PEAKS; at++)
            look->peaks[i] = fmaxf(look->peaks[i], (float)abs(clip.samples[at]) / 32768);
    clip_free(&clip);
    look->sound = (Sound){"audition",
                          file,
                          .gain = 1,
                          .reach = 1,
                          .takes = 1,
                          .bend = {1, 1},
                          .bytes = {arena_copy(&look->arena, bytes.data, bytes.size), bytes.size}};
    look->binding = (SoundBinding){look->sound.id, &look->sound};
    look->book = (SoundBook){{&look->sound, 1}, .earshot = 1, .bindings = {&look->binding, 1}};
    return look;
}

static void stop(SoundLook *look) {
    hearing_audition(look->shell, NULL);
    look->playing = false;
    look->seconds = 0;
}

static void close_look(void *context) {
    SoundLook *look = context;
    stop(look);
    arena_free(&look->arena);
    memory_free(look);
}

static void describe_view(Editor *editor, void *context, const Viewport *viewport) {
    const SoundLook *look = context;
    int bars = int_clamp((int)(viewport->place.width - 2 * MARGIN) / BAR_POINTS, 1, PEAKS);
    double reach = maths_min(viewport->place.height - 2 * MARGIN, TALLEST_WAVE) / 2;
    for (int bar = 0; bar < bars; bar++) {
        float peak = 0;
        for (int i = bar * PEAKS / bars; i < (bar + 1) * PEAKS / bars; i++)
            peak = fmaxf(peak, look->peaks[i]);
        double x = (bar - (bars - 1) / 2.0) * BAR_POINTS;
        bool heard = bar * clip_seconds(&look->clip) < look->seconds * bars;
        ui_mark(editor->ui, (UiMark){x, -peak * reach, x, peak * reach, BAR_POINTS - 1.5,
                                     heard ? HEARD : UNHEARD});
    }
}

static void describe_names(Editor *editor, const char *file) {
    const Value *sounds = value_get(
        project_value(editor->project, project_module(editor->project, "audio")), "sounds");
    for (int i = 0; i < value_count(sounds); i++)
        if (sounds->items[i].key &&
            text_equal(value_text_at(sounds->items[i].value, "file", ""), file))
            editor_note(editor,
                        ui_format(editor->ui,
                                  "It is the sound \"%s\". Bind an event to that under Config.",
                                  sounds->items[i].key));
}

static void describe(Editor *editor, void *context) {
    static const UiStroke STOP[] = {ICON_LINE(7, 7, 17, 7),
                                    ICON_LINE(17, 7, 17, 17),
                                    ICON_LINE(17, 17, 7, 17),
                                    ICON_LINE(7, 17, 7, 7),
                                    {0}};
    SoundLook *look = context;
    Ui *ui = editor->ui;
    card_figure(ui, "Length", ui_format(ui, "%.2f s", clip_seconds(&look->clip)), INK_TEXT, NULL);
    card_figure(ui, "Channels", look->clip.channels == 1 ? "Mono" : "Stereo", INK_TEXT, NULL);
    card_figure(ui, "Rate", ui_format(ui, "%s Hz", card_count(ui, look->clip.rate)), INK_TEXT,
                NULL);
    if (ui_button(ui, look->playing ? "Stop" : "Listen",
                  .icon = look->playing ? STOP : GLYPH_PLAY)) {
        bool plays = !look->playing;
        stop(look);
        look->playing = plays;
        if (plays) {
            hearing_audition(look->shell, &look->book);
            hearing_tell(look->shell, look->sound.id, NULL);
        }
    }
    if (!look->shell->hearing)
        editor_note(editor, "There is no sound device.");
    describe_names(editor, look->sound.file);
}

static void step(Editor *editor, void *context) {
    (void)editor;
    SoundLook *look = context;
    look->seconds += look->playing ? TICK_SECONDS : 0;
    // Decoding may have started it a little late.
    if (look->seconds > clip_seconds(&look->clip) + 0.5)
        stop(look);
}

const AssetKind SOUND_ASSETS = {
    .title = "Sounds",
    .noun = "sound",
    .about = "Drop a .wav or .ogg file here. Events and scripts can then play it by name.",
    .folder = "sounds",
    .extensions = ".wav .ogg",
    .check = check,
    .imported = imported,
    .open = open_look,
    .close = close_look,
    .describe_view = describe_view,
    .describe = describe,
    .step = step,
};
