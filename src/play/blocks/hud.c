// What is drawn over a block map. status.c has the bottom of it.
#include "play/blocks/view.h"

#include "play/hud/hud.h"

enum { BELOW_TOUCH_BAR = 30 };
enum { PAIN_TICKS = 45, HIT_TICKS = 12, FADE_TICKS = 24, TITLE_TICKS = 210, HINT_SECONDS = 20 };
enum { CROSSHAIR = 44, MESSAGE_WIDTH = 560, GOAL_WIDTH = 340, SPEAKER = 52, ROOM_FOR_HINTS = 480 };

static const double NAMES_WITHIN = 14, CORNER_WIDTH = 230;
static const Color WHITE = {1, 1, 1, 0.95F}, OUTLINE = {0, 0, 0, 0.55F};

// The edges redden, and an arc points to where each blow came from.
static void describe_pain(Ui *ui, const BlockView *view) {
    double pain = 0, size = 0.5 * maths_min(ui_width(ui), ui_height(ui));
    EACH_OF (wound, &view->news.wounds[0], VIEW_WOUNDS) {
        double left = 1 - (double)(view->world->ticks - wound->at) / PAIN_TICKS;
        if (!wound->at || left <= 0)
            continue;
        pain = maths_max(pain, left * left * maths_min(0.4 + 3 * wound->share, 1));
        if (hypot(wound->from.x, wound->from.z) > 0.1)
            ui_box (ui, .anchor = ANCHOR_CENTRE, .width = size, .height = size,
                    .faded = 1 - maths_min(2 * left, 1),
                    .angle = view->world->player->yaw - atan2(-wound->from.x, -wound->from.z))
                ui_shape(ui, .anchor = ANCHOR_TOP, .width = size / 2, .height = size / 8,
                         .image = view->looks->art[ART_PAIN_ARC]);
    }
    if (pain > 0)
        ui_shape(ui, .key = "pain", .anchor = ANCHOR_FILL, .image = view->looks->art[ART_PAIN_EDGE],
                 .fit = FIT_STRETCH, .faded = 1 - pain);
}

// Four strokes that point at the middle, dark-edged so that they show on any wall.
static void mark_spokes(Ui *ui, double angle, Range reach, Color color) {
    for (int pass = 0; pass < 2; pass++) {
        for (int spoke = 0; spoke < 4; spoke++) {
            double x = cos(angle + spoke * PI / 2), y = sin(angle + spoke * PI / 2);
            Color edge = OUTLINE;
            edge.a *= color.a;
            ui_mark(ui, (UiMark){x * reach.low, y * reach.low, x * reach.high, y * reach.high,
                                 pass ? 2 : 4, pass ? color : edge});
        }
    }
}

static UiInk ink_for(const BlockWorld *world, const Actor *actor) {
    static const UiInk INKS[] = {INK_ACCENT, INK_WARNING, INK_DANGER};
    return INKS[content_relation(world->content, actor->faction, world->player->faction)];
}

static void describe_crosshair(const Shell *shell, const Actor *target) {
    const BlockView *view = block_view_of(shell);
    const UiInks *inks = &shell->content->style.color;
    Ui *ui = shell->ui;
    double gap = 5 + 5 * view->latest.recoil;
    int since_hit = view->world->ticks - view->news.hit_at;
    ui_box (ui, .key = "crosshair", .anchor = ANCHOR_CENTRE, .width = CROSSHAIR,
            .height = CROSSHAIR) {
        mark_spokes(ui, 0, (Range){gap, gap + 5},
                    target ? inks->at[ink_for(view->world, target)] : WHITE);
        Color hit = view->news.killed_at == view->news.hit_at ? inks->danger : WHITE;
        hit.a = 1 - (float)since_hit / HIT_TICKS;
        if (view->news.hit_at && hit.a > 0)
            mark_spokes(ui, PI / 4, (Range){10, 16}, hit);
    }
}

static void describe_target(const Shell *shell, const Actor *target) {
    const BlockView *view = block_view_of(shell);
    const BlockWorld *world = view->world;
    Ui *ui = shell->ui;
    UiInk ink = ink_for(world, target);
    ui_box (ui, .key = "target", .row = true, .gap = SPACE_SMALL, .pad = SPACE_TINY,
            .pad_x = SPACE_MEDIUM, .fill = INK_GLASS, .radius = RADIUS_MEDIUM) {
        ui_shape(ui, .width = 20, .height = 20,
                 .image = view->looks->art[view_awareness(world, target)]);
        ui_text(ui, target->name, .strong = true);
        ui_shape(ui, .width = 14, .height = 14, .image = view->looks->art[ART_FACTION],
                 .image_tint = &shell->content->style.color.at[ink]);
        ui_text(ui, world->content->factions.items[target->faction].name, .size = SIZE_CAPTION,
                .ink = ink);
        if (target->hp < target->max_hp)
            ui_shape(ui, .width = 20, .height = 20,
                     .image = view->looks->art[looks_injury(target->hp / target->max_hp)]);
    }
}

static void describe_message(Ui *ui, const BlockView *view, const Message *message) {
    const Actor *speaker = actor_find(view->world, message->speaker);
    const NpcType *type = speaker ? actor_type(view->world, speaker) : NULL;
    RomImage *face = type ? looks_texture(view->looks, type->texture) : NULL;
    double faded = 1 - maths_smoothstep(0, FADE_TICKS, message->until - view->world->ticks);
    ui_box (ui, .row = true, .gap = SPACE_MEDIUM, .pad = SPACE_SMALL, .pad_x = SPACE_MEDIUM,
            .fill = INK_GLASS, .radius = RADIUS_MEDIUM, .faded = faded) {
        if (speaker)
            ui_shape(ui, .width = SPEAKER, .height = SPEAKER, .loose = true,
                     .image = face ? face : view->looks->art[ART_FACE]);
        ui_box (ui, .grow = 1) {
            if (speaker)
                ui_text(ui, speaker->name, .size = SIZE_CAPTION, .strong = true, .ink = INK_ACCENT);
            ui_text(ui, message->words, .wrap = true,
                    .align = speaker ? ALIGN_START : ALIGN_CENTRE);
        }
    }
}

static void describe_messages(Ui *ui, const BlockView *view) {
    const char *title = view->world->level->title;
    int age = view->world->ticks - view->news.opened_at;
    // Between the goal and the hints, where there is room for all three.
    double width = maths_clamp(ui_width(ui) - 2 * CORNER_WIDTH, GOAL_WIDTH, MESSAGE_WIDTH);
    ui_box (ui, .key = "messages", .anchor = ANCHOR_TOP, .y = ui_height(ui) / 9, .width = width,
            .gap = SPACE_TINY, .align = ALIGN_CENTRE) {
        if (title && *title && age < TITLE_TICKS)
            ui_box (ui, .faded = maths_smoothstep(TITLE_TICKS - 2 * FADE_TICKS, TITLE_TICKS, age))
                ui_text(ui, title, .points = 34, .strong = true, .shadow = true);
        EACH_OF (message, &view->news.messages[0], VIEW_MESSAGES)
            if (message->words && message->until > view->world->ticks)
                describe_message(ui, view, message);
    }
}

static void describe_goals(Ui *ui, const BlockWorld *world) {
    const Level *level = world->level;
    int next = 0;
    while (next < level->goals.count && world->goals_done[next])
        next++;
    if (next == level->goals.count)
        return;
    const Tally *tally = &world->tally;
    const char *kills = ui_format(ui, "Enemies %d/%d", tally->kills, tally->enemies);
    ui_box (ui, .key = "goal", .width = GOAL_WIDTH, .align = ALIGN_START) {
        ui_box (ui, .pad = SPACE_SMALL, .pad_x = SPACE_MEDIUM, .fill = INK_GLASS,
                .radius = RADIUS_MEDIUM) {
            ui_text(ui, level->goals.items[next].text, .strong = true, .wrap = true);
            ui_text(ui,
                    tally->secrets ? ui_format(ui, "%s   Secrets %d/%d", kills,
                                               tally->secrets_found, tally->secrets)
                                   : kills,
                    .size = SIZE_CAPTION, .ink = INK_MUTED, .figures = true);
        }
    }
}

static void describe_aim(const Shell *shell) {
    const BlockWorld *world = block_view_of(shell)->world;
    Ui *ui = shell->ui;
    BlockAim aim = block_world_aim(world, NAMES_WITHIN);
    const Actor *target = aim.kind == AIM_ACTOR ? actor_find(world, aim.actor) : NULL;
    describe_crosshair(shell, target);
    if (target)
        ui_box (ui, .key = "name", .anchor = ANCHOR_TOP, .pad = SPACE_LARGE,
                .y = shell->touch.in_use ? BELOW_TOUCH_BAR : 0)
            describe_target(shell, target);
    Arena scratch = {0};
    const char *hint = block_world_hint(world, &scratch);
    if (hint)
        ui_box (ui, .key = "hint", .anchor = ANCHOR_CENTRE, .y = ui_height(ui) / 7)
            hud_describe_prompt(shell, ACTION_BLOCK_USE, hint);
    arena_free(&scratch);
}

void view_describe_hud(Shell *shell) {
    static const Hint HINTS[] = {
        {ACTION_FORWARD, ACTION_RIGHT, "Move"},
        {ACTION_BLOCK_SHOOT, ACTION_BLOCK_SHOOT, "Shoot"},
        {ACTION_BLOCK_USE, ACTION_BLOCK_USE, "Use"},
        {ACTION_BLOCK_JUMP, ACTION_BLOCK_CROUCH, "Jump, crouch"},
        {ACTION_ESCAPE, ACTION_ESCAPE, "Menu"},
    };
    const BlockView *view = block_view_of(shell);
    const BlockWorld *world = view->world;
    Ui *ui = shell->ui;
    if (!world->editing)
        view_describe_hand(shell);
    ui_box (ui, .key = "wounds", .anchor = ANCHOR_FILL)
        describe_pain(ui, view);
    if (!world->player->dead)
        describe_aim(shell);
    ui_box (ui, .key = "hud", .anchor = ANCHOR_FILL, .pad = SPACE_LARGE) {
        ui_box (ui, .key = "corner", .anchor = ANCHOR_TOP_LEFT,
                .y = shell->touch.in_use ? BELOW_TOUCH_BAR : 0, .gap = SPACE_SMALL,
                .align = ALIGN_START) {
            describe_goals(ui, world);
            if (shell->game->save_error.code)
                ui_text(ui, "Not saved", .strong = true, .ink = INK_DANGER, .shadow = true);
        }
        if (!world->editing && ui_height(ui) >= ROOM_FOR_HINTS)
            hud_describe_hints(shell, HINTS, COUNT_OF(HINTS), ANCHOR_TOP_RIGHT,
                               HINT_SECONDS - shell->game->journey->ticks * TICK_SECONDS);
        view_describe_status(shell);
        describe_messages(ui, view);
    }
    editing_describe(shell);
}
