// Sound books, their files and recipes, and what OpenAL makes of them.
#include "support/check.h"

#include "audio/synth.h"
#include "base/random.h"
#include "support/listen.h"

#include <stdlib.h>

static Rom *rom;
static Audio *audio;

static const char TONES[] =
    "{\"sounds\": {"
    "\"shot\": {\"gap\": 0, \"layers\": [{\"pitch\": [300], \"length\": 1, \"decay\": 0}]},"
    "\"high\": {\"layers\": [{\"pitch\": [900], \"length\": 1, \"decay\": 0}]},"
    "\"hum\": {\"loop\": 0.25, \"bend\": [1, 2], \"layers\": [{\"pitch\": [200]}]}},"
    "\"music\": {\"tune\": {\"parts\": [{\"sound\": \"high\", \"notes\": \"1... ?...\"}]}},"
    "\"events\": {\"shot:bow\": \"high\", \"shot:knife\": \"\", \"music:cellar\": \"tune\"}}";

static const SoundBook *read_with(const char *json, const char *name, Span bytes) {
    const char *folder = test_folder();
    test_write(folder, "maps/default.json", span_of_text("{}"));
    test_write(folder, "config/audio.json", span_of_text(json));
    if (name)
        test_write(folder, name, bytes);
    Error error;
    rom_close(rom);
    rom = rom_open(folder, &error);
    assert_ok(rom, &error);
    return sound_book_read(rom);
}

static const SoundBook *read_file(Span bytes) {
    return read_with("{\"sounds\": {\"a\": {\"file\": \"./data/audio/a.wav\"}}}", "audio/a.wav",
                     bytes);
}

static void play(const SoundBook *book) {
    Error error;
    assert_ok(problems_pass(&rom->problems, &error), &error);
    assert_non_null(audio = audio_open(AUDIO_LOOPBACK));
    audio_use_book(audio, book);
}

static int stop(void **state) {
    (void)state;
    audio_close(audio);
    rom_close(rom);
    audio = NULL;
    rom = NULL;
    return 0;
}

// The cue, if it has a name, is given in every tick.
static Heard hold(SoundCue cue, int ticks, Volumes volumes) {
    Heard heard = {0};
    for (int i = 0; i < ticks; i++) {
        if (cue.name)
            audio_cue(audio, cue);
        audio_update(audio, volumes, 1.0 / 60);
        listen_for_a_tick(audio, &heard);
    }
    return heard;
}

static Heard wait_for(int ticks) {
    return hold((SoundCue){0}, ticks, (Volumes){1, 1});
}

static Heard hear_once(SoundCue cue) {
    cue.strength = 1;
    audio_cue(audio, cue);
    Heard heard = wait_for(24);
    wait_for(45);
    return heard;
}

static Heard shot_at(Vec3 position) {
    return hear_once((SoundCue){"shot", .placed = true, .position = position});
}

// Half a second of 440 Hz, after a chunk of odd length such as editors add.
static Span wav_of(int encoding, int bits, int channels) {
    enum { RATE = 8000 };
    Buffer out = {0};
    uint16_t format[] = {encoding, channels, RATE, 0, 0, 0, channels * bits / 8, bits};
    buffer_add(&out, "RIFF\0\0\0\0WAVELIST\3\0\0\0abc\0fmt \20\0\0\0", 32);
    buffer_add(&out, format, sizeof format);
    buffer_add(&out, "data\377\377\377\377", 8);
    for (int i = 0; i < RATE / 2 * channels; i++) {
        int frame = i / channels;
        float level = (float)(sin(TAU * 440 * frame / RATE) / 2);
        uint32_t whole = (uint32_t)(int32_t)(level * 2e9) ^ (bits == 8 ? 1U << 31 : 0);
        buffer_add(&out, encoding == 3 ? (char *)&level : (char *)&whole + 4 - bits / 8,
                   (size_t)bits / 8);
    }
    Span bytes = {arena_copy(test_arena(), out.data, out.size), out.size};
    buffer_free(&out);
    return bytes;
}

TEST(a_sound_comes_from_its_side_and_fades_with_distance) {
    play(read_with(TONES, NULL, (Span){0}));
    assert_true(wait_for(5).peak < 1e-6);
    assert_true(heard_side(shot_at(vec3(5, 0, 0))) > 0.8);
    assert_true(heard_side(shot_at(vec3(-5, 0, 0))) < -0.8);
    assert_true(heard_level(shot_at(vec3(0, 0, -5))) > 2 * heard_level(shot_at(vec3(0, 0, -25))));
    assert_true(shot_at(vec3(0, 0, -41)).peak < 1e-6);
    // Turned round, and so far out that floats would lose the difference.
    audio_listen(audio, (Pose){vec3(1e10, 0, 0), quat_around(vec3(0, 1, 0), PI)});
    assert_true(heard_side(shot_at(vec3(1e10 + 5, 0, 0))) < -0.8);
}

TEST(a_detail_chooses_the_sound) {
    play(read_with(TONES, NULL, (Span){0}));
    assert_near(heard_hertz(hear_once((SoundCue){"shot", "bow"})), 900, 15);
    assert_near(heard_hertz(hear_once((SoundCue){"shot", "gun"})), 300, 15);
    assert_true(hear_once((SoundCue){"shot", "knife"}).peak < 1e-6);
    assert_true(hear_once((SoundCue){"ui", "press"}).peak > 0.02);
}

TEST(a_loop_follows_its_strength_and_ends_when_let_go) {
    play(read_with(TONES, NULL, (Span){0}));
    SoundCue hum = {"hum", .strength = 0.5};
    hold(hum, 30, (Volumes){1, 1});
    Heard half = hold(hum, 60, (Volumes){1, 1});
    hum.strength = 1;
    hold(hum, 30, (Volumes){1, 1});
    Heard full = hold(hum, 60, (Volumes){1, 1});
    assert_near(heard_hertz(half), 300, 5);
    assert_near(heard_hertz(full), 400, 5);
    assert_near(heard_level(full) / heard_level(half), 2, 0.1);
    assert_int_equal(audio_voices(audio, "hum"), 1);
    wait_for(40);
    assert_int_equal(audio_voices(audio, NULL), 0);
}

TEST(a_near_sound_takes_a_voice_from_far_ones) {
    play(read_with(TONES, NULL, (Span){0}));
    for (int i = 0; i < 1000; i++)
        audio_cue(audio, (SoundCue){"shot", NULL, true, vec3(30, 0, 0), .strength = 1});
    audio_cue(audio, (SoundCue){"high", .strength = 1});
    wait_for(1);
    assert_int_equal(audio_voices(audio, NULL), AUDIO_VOICES);
    assert_int_equal(audio_voices(audio, "high"), 1);
}

TEST(music_plays_on_its_own_map_at_its_own_volume) {
    play(read_with(TONES, NULL, (Span){0}));
    assert_true(hold((SoundCue){"music", "attic"}, 30, (Volumes){1, 1}).peak < 1e-6);
    for (int i = 0; i < 4; i++)
        assert_true(heard_level(hold((SoundCue){"music", "cellar"}, 60, (Volumes){0, 1})) > 0.03);
    wait_for(130);
    assert_true(wait_for(10).peak < 1e-6);
    assert_true(hold((SoundCue){"music", "cellar"}, 30, (Volumes){1, 0}).peak < 1e-6);
}

TEST(every_usual_form_of_file_plays_the_same_note) {
    Span files[] = {wav_of(1, 8, 1),
                    wav_of(1, 16, 1),
                    wav_of(1, 16, 2),
                    wav_of(1, 24, 2),
                    wav_of(1, 32, 1),
                    wav_of(3, 32, 1),
                    test_read(SOURCE_DIR "/tests/data/tone.ogg")};
    EACH_OF (file, &files[0], COUNT_OF(files)) {
        play(read_file(*file));
        Heard heard = hear_once((SoundCue){"a"});
        assert_near(heard_hertz(heard), 440, 10);
        assert_between(heard_level(heard), 0.08, 0.2);
        stop(NULL);
    }
}

static void assert_refused(const char *words) {
    assert_true(rom->problems.error_count > 0);
    assert_contains(error_text(test_arena(), &rom->problems.first_error), words);
}

TEST(a_bad_file_is_named_with_its_fault) {
    Span ogg = test_read(SOURCE_DIR "/tests/data/tone.ogg");
    read_file(span_of_text("ID3 and then an MP3"));
    assert_refused("audio/a.wav: is neither WAV nor Ogg");
    read_file(span_of_text(""));
    assert_refused("is neither WAV nor Ogg");
    read_file((Span){wav_of(1, 16, 1).data, 40});
    assert_refused("cut short");
    read_file(wav_of(2, 8, 1));
    assert_refused("compressed");
    read_file(wav_of(1, 16, 6));
    assert_refused("has 6 channels");
    read_file((Span){ogg.data, 100});
    assert_refused("Ogg file that is damaged");
    read_with("{\"sounds\": {\"a\": {\"file\": \"audio/bom.wav\"}}}", "audio/boom.wav", ogg);
    assert_refused("did you mean \"audio/boom.wav\"");
}

TEST(a_damaged_file_is_refused_or_decoded) {
    Span files[] = {wav_of(1, 24, 2), wav_of(3, 32, 1),
                    test_read(SOURCE_DIR "/tests/data/tone.ogg")};
    Random random = {1};
    int refused = 0;
    for (int i = 0; i < 600; i++) {
        Span file = files[i % 3];
        int size = i % 2 ? (int)file.size : random_int(&random, 60, (int)file.size);
        char *bytes = memcpy(memory_alloc((size_t)size), file.data, (size_t)size);
        int at = random_int(&random, 0, i % 3 == 2 ? size - 1 : 59);
        bytes[at] = (char)random_bits(&random);
        Clip clip;
        Error error;
        if (clip_probe((Span){bytes, (size_t)size}, "a", &clip, &error)) {
            clip = clip_decode((Span){bytes, (size_t)size});
            assert_true(clip.frames > 0);
            clip_free(&clip);
        } else {
            refused++;
        }
        memory_free(bytes);
    }
    assert_between(refused, 100, 550);
}

TEST(a_bad_recipe_is_told_with_its_place) {
    static const char *const CASES[][2] = {
        {"{\"sounds\": []}", "sounds must be an object"},
        {"{\"sounds\": {\"a\": {}}}", "sounds.a needs either a file or layers"},
        {"{\"sounds\": {\"a\": {\"layers\": [{\"pitch\": []}]}}}", "layers[0].pitch needs"},
        {"{\"sounds\": {\"a\": {\"layers\": [{\"ring\": [2]}]}}}", "ring must be a list of two"},
        {"{\"sounds\": {\"a\": {\"layers\": [{\"repeat\": [30, 9]}]}}}", "the limit is 12"},
        {"{\"sounds\": {\"boom\": {\"layers\": [{}]}}, \"events\": {\"x\": \"bom\"}}",
         "did you mean \"boom\""},
        {"{\"sounds\": {\"a\": {\"layers\": [{}]}}, \"music\": {\"m\": {\"parts\": [{\"sound\": "
         "\"a\", \"notes\": \"do re\"}]}}}",
         "music.m.parts[0].notes must be made of"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        read_with(CASES[i][0], NULL, (Span){0});
        assert_refused(CASES[i][1]);
    }
}

TEST(fmod_banks_load_with_one_warning) {
    static const char *const FORMS[] = {
        "{\"banks\": [{\"id\": \"master\", \"path\": \"audio/Master.bank\", \"autoLoad\": true}],"
        "\"events\": {\"npcTalk\": \"event:/teste\"}}",
        "{}"};
    EACH_OF (form, &FORMS[0], COUNT_OF(FORMS)) {
        read_with(*form, "audio/Master.bank", span_of_text("FEV"));
        assert_int_equal(rom->problems.error_count, 0);
        assert_int_equal(rom->problems.warning_count, 1);
        assert_contains(rom->problems.items[0].message, "FMOD banks are kept but not played");
    }
}

static void check_clean(const Sound *sound) {
    Clip clip = synth_make(sound, 0);
    const int16_t *samples = clip.samples;
    int peak = 0, steepest = 0, last = clip.frames - 1;
    double sum = 0;
    for (int i = 0; i < last; i++) {
        peak = int_max(peak, abs(samples[i]));
        steepest = int_max(steepest, abs(samples[i + 1] - samples[i]));
        sum += samples[i];
    }
    int edge = sound->loop > 0 ? abs(samples[0] - samples[last]) - steepest
                               : abs(samples[0]) + abs(samples[last]);
    if (peak < 29000 || peak > 30000 || edge > 30 || fabs(sum / last) > 0.04 * peak)
        fail_msg("%s: peak %d, edge %d, mean %g", sound->id, peak, edge, sum / last);
    clip_free(&clip);
}

TEST(bundled_sounds_neither_clip_nor_click) {
    const char **names = NULL;
    int count = 0;
    rom_list_bundled(test_arena(), &names);
    array_each (name, names) {
        Error error;
        rom = rom_open(*name, &error);
        assert_ok(rom, &error);
        const SoundBook *book = sound_book_read(rom);
        assert_int_equal(array_count(rom->problems.items), 0);
        list_each (sound, book->sounds)
            check_clean(sound);
        count += book->sounds.count;
        stop(NULL);
    }
    arrfree(names);
    assert_true(count > 40);
}

TEST(a_loop_of_any_pitch_has_no_seam) {
    const SoundBook *book =
        read_with("{\"sounds\": {\"a\": {\"loop\": 0.37, \"echo\": [0.1, 0.5], \"layers\": "
                  "[{\"pitch\": [61.3], \"vibrato\": [5.1, 0.2], \"tremolo\": [3.3, 0.5]}]}}}",
                  NULL, (Span){0});
    Clip clip = synth_make(book->sounds.items, 0);
    for (int i = 0; i < clip.frames; i++)
        assert_true(abs(clip.samples[i] - clip.samples[(i + 1) % clip.frames]) < 400);
    clip_free(&clip);
}

#define SOUND_TEST(name) cmocka_unit_test_teardown(name, stop)

int main(void) {
    const struct CMUnitTest tests[] = {
        SOUND_TEST(a_sound_comes_from_its_side_and_fades_with_distance),
        SOUND_TEST(a_detail_chooses_the_sound),
        SOUND_TEST(a_loop_follows_its_strength_and_ends_when_let_go),
        SOUND_TEST(a_near_sound_takes_a_voice_from_far_ones),
        SOUND_TEST(music_plays_on_its_own_map_at_its_own_volume),
        SOUND_TEST(every_usual_form_of_file_plays_the_same_note),
        SOUND_TEST(a_bad_file_is_named_with_its_fault),
        SOUND_TEST(a_damaged_file_is_refused_or_decoded),
        SOUND_TEST(a_bad_recipe_is_told_with_its_place),
        SOUND_TEST(fmod_banks_load_with_one_warning),
        SOUND_TEST(bundled_sounds_neither_clip_nor_click),
        SOUND_TEST(a_loop_of_any_pitch_has_no_seam),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
