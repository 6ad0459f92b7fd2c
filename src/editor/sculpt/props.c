// Placing, moving, turning and deleting props. The map's list is the truth, and the world follows.
#include "editor/sculpt/sculpt.h"
#include "editor/widgets/forms.h"

enum { DEGREES_A_NOTCH = 15, LABEL_WIDTH = 76 };

static const Value *props_value(Editor *editor, const Sculpt *sculpt) {
    const Value *props = value_get(project_value(editor->project, sculpt->map), "props");
    return props && props->kind == VALUE_ARRAY ? props : NULL;
}

void sculpt_props_read(Editor *editor, Sculpt *sculpt) {
    const Value *props = props_value(editor, sculpt);
    Problems problems = {0};
    arena_reset(&sculpt->prop_text);
    array_clear(sculpt->props);
    for (int i = 0; i < int_min(value_count(props), SCENERY_MAX_PROPS); i++) {
        MapProp prop;
        if (!schema_read(&(SchemaContext){&sculpt->prop_text, NULL, &problems, ""}, &PROP_SCHEMA,
                         props->items[i].value, "", &prop))
            prop = (MapProp){"", BODY_HOME, .scale = 1};
        arrput(sculpt->props, prop);
    }
    problems_free(&problems);
    sculpt->selected = sculpt->selected < array_count(sculpt->props) ? sculpt->selected : -1;
}

// A NULL prop removes it, and an index one past the end adds one.
static void store(Editor *editor, Sculpt *sculpt, int index, const Value *prop) {
    const Value *props = props_value(editor, sculpt);
    props = value_with_item(editor->arena, props ? props : value_new(editor->arena, VALUE_ARRAY),
                            index, prop);
    project_set_value(
        editor->project, sculpt->map,
        value_with(editor->arena, project_value(editor->project, sculpt->map), "props", props));
    sculpt_props_read(editor, sculpt);
}

static void change_selected(Editor *editor, Sculpt *sculpt, const char *label, const char *key,
                            const Value *item) {
    project_begin(editor->project, label, label);
    store(editor, sculpt, sculpt->selected,
          value_with(editor->arena, props_value(editor, sculpt)->items[sculpt->selected].value, key,
                     item));
}

static void delete_selected(Editor *editor, Sculpt *sculpt) {
    project_begin(editor->project, "Delete a prop", NULL);
    store(editor, sculpt, sculpt->selected, NULL);
    sculpt->selected = -1;
    sculpt->dragging = false;
}

static Vec3 to_millimetres(Vec3 at) {
    return vec3(round(at.x * 1000) / 1000, round(at.y * 1000) / 1000, round(at.z * 1000) / 1000);
}

static void place(Editor *editor, Sculpt *sculpt) {
    MapProp prop = sculpt->in_hand;
    prop.body = sculpt->body;
    prop.at = to_millimetres(sculpt->aim.point);
    if (array_count(sculpt->props) >= SCENERY_MAX_PROPS) {
        editor_say(editor, INK_WARNING, "A map may have at most %d props.", SCENERY_MAX_PROPS);
    } else if (!prop_kind(&sculpt->orrery->content->world, prop.model)) {
        editor_say(editor, INK_WARNING, "%s cannot be used. Assets says why.", prop.model);
    } else {
        project_begin(editor->project, "Place a prop", NULL);
        store(editor, sculpt, array_count(sculpt->props),
              schema_write(&(SchemaContext){editor->arena}, &PROP_SCHEMA, &prop));
    }
}

// How far along a ray it is met, or infinity.
static double meet(const PlacedProp *placed, Vec3 from, Vec3 way, double length) {
    double scale = placed->prop.scale, nearest = INFINITY, reach = placed->kind->reach / 2;
    RigidBox whole = {{vec3(0, reach, 0), QUAT_IDENTITY}, vec3(reach, reach, reach)};
    Colliders boxes =
        placed->kind->colliders.count ? placed->kind->colliders : (Colliders){&whole, 1};
    list_each (box, boxes) {
        Pose pose = prop_place(placed->pose, scale, box->pose);
        Range span =
            ray_within_box(pose_to_local(pose, from), quat_rotate(quat_inverse(pose.rotation), way),
                           length, vec3_scale(box->half, scale));
        nearest = span.low <= span.high ? maths_min(nearest, span.low) : nearest;
    }
    return nearest;
}

// The ground inside its ring counts too, so that a click through an arch finds it.
static void pick(Editor *editor, Sculpt *sculpt) {
    sculpt_props_show(sculpt);
    const PlacedProp *all = sculpt->orrery->world->scenery.placed;
    double nearest = INFINITY, ground = sculpt->aims ? sculpt->aim.distance : 1e4;
    sculpt->selected = -1;
    for (int i = 0; i < array_count(sculpt->props); i++) {
        if (!all[i].kind || all[i].prop.body != sculpt->body)
            continue;
        double distance =
            meet(&all[i], sculpt->camera.position, sculpt_sight(editor, sculpt), ground);
        double aside = vec3_distance(all[i].prop.at, sculpt->aim.point);
        if (sculpt->aims && aside < all[i].kind->spread * all[i].prop.scale)
            distance = maths_min(distance, ground + aside);
        sculpt->selected = distance < nearest ? i : sculpt->selected;
        nearest = maths_min(nearest, distance);
    }
    sculpt->dragging = sculpt->selected >= 0 && sculpt->aims;
    if (sculpt->dragging)
        sculpt->grip = vec3_sub(sculpt->props[sculpt->selected].at, sculpt->aim.point);
}

static void drag(Editor *editor, Sculpt *sculpt) {
    Vec3 at = vec3_add(sculpt->aim.point, sculpt->grip), up = vec3_unit(at);
    double reach = vec3_length(sculpt->grip) + 2;
    FieldHit hit;
    if (field_raycast(&sculpt->orrery->world->fields[sculpt->body], STOPS_BODIES,
                      vec3_along(at, up, reach), vec3_scale(up, -1), 2 * reach, &hit))
        at = hit.point;
    at = to_millimetres(at);
    change_selected(editor, sculpt, "Move a prop", "at", value_numbers(editor->arena, at.at, 3));
}

static double turned(double heading, double notches) {
    return fmod(heading + 360 + round(fmod(notches * DEGREES_A_NOTCH, 360)), 360);
}

static void turn(Editor *editor, Sculpt *sculpt, double notches) {
    if (sculpt->tool == SCULPT_PLACE)
        sculpt->in_hand.heading = turned(sculpt->in_hand.heading, notches);
    else if (sculpt->selected >= 0)
        change_selected(
            editor, sculpt, "Turn a prop", "heading",
            value_number(editor->arena, turned(sculpt->props[sculpt->selected].heading, notches)));
}

void sculpt_props_handle(Editor *editor, Sculpt *sculpt, Handling handling, Action action) {
    bool moves = sculpt->tool == SCULPT_MOVE;
    if (editor->ctrl && handling.wheel != 0)
        turn(editor, sculpt, handling.wheel);
    if (handling.pressed == KEY_MOUSE_LEFT && moves)
        pick(editor, sculpt);
    else if (handling.pressed == KEY_MOUSE_LEFT && sculpt->aims && sculpt->in_hand.model)
        place(editor, sculpt);
    sculpt->dragging &= sculpt->viewport.held == KEY_MOUSE_LEFT && sculpt->selected >= 0;
    if (sculpt->dragging && sculpt->aims && vec2_length(handling.dragged) > 0)
        drag(editor, sculpt);
    if (action == ACTION_EDITOR_DELETE && moves && sculpt->selected >= 0)
        delete_selected(editor, sculpt);
}

void sculpt_props_show(Sculpt *sculpt) {
    MapProp *all = NULL;
    array_each (prop, sculpt->props)
        arrput(all, *prop);
    if (sculpt->tool == SCULPT_PLACE && sculpt->aims && sculpt->in_hand.model) {
        arrput(all, sculpt->in_hand);
        arrlast(all).body = sculpt->body;
        arrlast(all).at = sculpt->aim.point;
    }
    // Nothing moves here, so nothing need be solid.
    array_each (prop, all)
        prop->solid = false;
    scenery_set(sculpt->orrery->world, (PropList){all, array_count(all)});
    arrfree(all);
}

static UiRow model_row(void *context, int index) {
    return (UiRow){((const char **)context)[index] + sizeof "models/" - 1};
}

static void describe_models(Editor *editor, Sculpt *sculpt) {
    Catalogue models = schema_names(&(SchemaContext){.catalogues = editor_catalogues(editor)},
                                    &(SchemaField){.type = SCHEMA_REFERENCE, .refers = "models"});
    const char **files = models.ids.items;
    int count = models.ids.count, chosen = 0;
    for (int i = 0; sculpt->in_hand.model && i < count; i++)
        chosen = text_equal(files[i], sculpt->in_hand.model) ? i : chosen;
    int pressed = ui_list(editor->ui, &sculpt->models,
                          &(UiListDesc){"models", count, model_row, NULL, files, chosen,
                                        .empty = "Drop a .glb here."});
    sculpt->in_hand.model = count ? files[pressed >= 0 ? pressed : chosen] : NULL;
}

static void describe_turning(Editor *editor, Sculpt *sculpt) {
    if (ui_button(editor->ui, "Left", .tip = "Turn it to the left"))
        turn(editor, sculpt, -1);
    if (ui_button(editor->ui, "Right", .tip = "Turn it to the right"))
        turn(editor, sculpt, 1);
}

void sculpt_props_describe(Editor *editor, Sculpt *sculpt) {
    static const FormGroup GROUPS[] = {{NULL, "model body at"}, {0}};
    Ui *ui = editor->ui;
    if (sculpt->tool == SCULPT_PLACE) {
        describe_models(editor, sculpt);
        return;
    }
    if (sculpt->selected < 0 || sculpt->selected >= value_count(props_value(editor, sculpt))) {
        editor_note(editor, array_count(sculpt->props) ? "Click a prop to choose it."
                                                       : "This map has no props yet.");
        return;
    }
    FormDesc desc = editor_form_desc(editor, &sculpt->form);
    desc.groups = GROUPS;
    desc.label_width = LABEL_WIDTH;
    ui_text(ui, sculpt->props[sculpt->selected].model, .strong = true);
    const Value *edited = NULL;
    editor_sheet (editor, "prop")
        edited = editor_form(editor, &desc, &PROP_SCHEMA,
                             props_value(editor, sculpt)->items[sculpt->selected].value);
    if (edited)
        store(editor, sculpt, sculpt->selected, edited);
    ui_box (ui, .key = "handling", .row = true, .gap = SPACE_TINY) {
        describe_turning(editor, sculpt);
        ui_shape(ui, .grow = 1);
        if (editor_tool(editor, "Delete", ICON_BIN, ACTION_EDITOR_DELETE, true))
            delete_selected(editor, sculpt);
    }
}
