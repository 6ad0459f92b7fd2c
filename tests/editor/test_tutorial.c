// Follows docs/making/first-game.md through the real UI, and then plays what it exported.
#include "editor/making.h"

#include "script/scripts.h"
#include "support/scripts.h"

#include <unistd.h>

static const char *eval(Shell *shell, const char *code) {
    Error error;
    Buffer printed = {0};
    const Value *value = scripts_eval(shell->game->journey, code, &printed, test_arena(), &error);
    buffer_free(&printed);
    assert_ok(value, &error);
    return json_text(value);
}

TEST(the_tutorial_makes_a_game_that_exports_imports_and_can_be_won) {
    skip_without_javascript();
    fresh_home();
    const char *folder = copy_of(SOURCE_DIR "/docs/making/tutorial");
    assert_int_equal(chdir(folder), 0);
    Shell *shell = shell_create((ShellDesc){.autosaves = true, .editor = &EDITOR_HOOKS});
    drive(shell, "click \"Make a game\"");
    drive(shell, test_read(SOURCE_DIR "/tests/data/tutorial.tape").data);
    assert_true(shows(shell, "Exported"));
    assert_false(project_is_changed(shell->editor->project));

    drive(shell, "click \"Open or import\"\n click slime_pit.zip\n click Open");
    assert_contains(project_path(shell->editor->project), "slime_pit.zip");
    assert_true(shows(shell, "No problems"));
    assert_non_null(project_image(shell->editor->project, "images/custom/brick.svg"));
    drive(shell, "click \"Leave the editor\"\n drop slime_pit.zip\n wait 2");
    assert_true(shows(shell, "Slime pit"));
    drive(shell, "click Begin\n hold w 20");
    assert_true(shows(shell, "Take the wand!"));
    assert_string_equal(eval(shell, "[-1, 0, 1].map((y) => blocks.get([-5, y + 1, 0])?.type)"),
                        "[\"BRICK\",\"BRICK\",null]");
    assert_string_equal(eval(shell, "entities.all().map((one) => [one.faction, one.hp])"),
                        "[[\"oozes\",30]]");
    for (int shot = 0; shot < 10 && !shell->game->journey->outcome; shot++)
        drive(shell, "press mouse-left\n wait 20");
    assert_int_equal(shell->game->journey->outcome, OUTCOME_WON);
    assert_string_equal(shell->game->journey->ending, "The pit is clean.");
    shell_destroy(shell);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tutorial_makes_a_game_that_exports_imports_and_can_be_won),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
