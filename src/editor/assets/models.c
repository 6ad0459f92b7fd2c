// A look at a model, with the boxes that things run into.
#include "editor/assets/assets.h"

#include "physics/colliders.h"
#include "rom/gltf.h"

enum { MOST_NOTCHES = 10 };

static const Color WIRE = {0.1F, 1.1F, 0.75F, 1};
static const double ZOOM_A_NOTCH = 1.15, WIRE_SHARE = 0.004;

typedef struct ModelLook {
    Rom *rom; // its own, which the model lives in
    Model model;
    Pose poses[MODEL_MAX_JOINTS];
    Colliders colliders;
    ShipBounds bounds;
    int triangles;
    bool hides_collider;
    double yaw, pitch, zoom;
} ModelLook;

static bool check(Span bytes, const char *file, Error *error) {
    Arena scratch = {0};
    bool ok = gltf_read(&scratch, bytes, file, &(Mesh){0}, error);
    arena_free(&scratch);
    return ok;
}

static void close_look(void *context) {
    ModelLook *look = context;
    if (look->rom)
        rom_close(look->rom);
    memory_free(look);
}

static void measure(ModelLook *look) {
    ShipBounds bounds = {vec3(INFINITY, INFINITY, INFINITY), vec3(-INFINITY, -INFINITY, -INFINITY)};
    for (int i = 0; i < look->model.joints.count; i++) {
        const Mesh *mesh = &look->model.joints.items[i].mesh;
        look->triangles += mesh->index_count / 3;
        EACH_OF (vertex, mesh->vertices, mesh->vertex_count) {
            Vec3 at = pose_to_parent(look->poses[i], mesh_position(vertex));
            bounds = (ShipBounds){vec3_min(bounds.low, at), vec3_max(bounds.high, at)};
        }
    }
    look->bounds = look->triangles ? bounds : (ShipBounds){.high = vec3(1, 1, 1)};
}

static void *open_look(Editor *editor, const char *file, Error *error) {
    ModelLook *look = MEMORY_NEW(ModelLook, 1);
    *look = (ModelLook){project_open_rom(editor->project, NULL, error), .yaw = 30 * DEGREE,
                        .pitch = 18 * DEGREE};
    if (!look->rom || !model_read(look->rom, file, &look->model)) {
        if (look->rom)
            *error = look->rom->problems.first_error;
        close_look(look);
        return NULL;
    }
    look->colliders = model_colliders(&look->rom->arena, &look->model, look->poses);
    measure(look);
    return look;
}

static void describe_view(Editor *editor, void *look, const Viewport *viewport) {
    (void)look, (void)viewport;
    viewport_hint(editor, "Drag to turn it, and turn the wheel to zoom");
}

static void describe(Editor *editor, void *context) {
    ModelLook *look = context;
    Ui *ui = editor->ui;
    Vec3 size = vec3_sub(look->bounds.high, look->bounds.low);
    int boxes = look->colliders.count;
    card_figure(ui, "Size", ui_format(ui, "%.3g × %.3g × %.3g m", size.x, size.y, size.z), INK_TEXT,
                "Width, height and depth");
    card_figure(ui, "Triangles", card_count(ui, look->triangles), INK_TEXT, NULL);
    card_figure(ui, "Collider", ui_format(ui, "%d box%s", boxes, boxes == 1 ? "" : "es"), INK_TEXT,
                "What things run into");
    bool shows = !look->hides_collider;
    ui_box (ui, .key = "collider", .row = true) {
        ui_text(ui, "Show the collider", .grow = 1);
        ui_switch(ui, "Show the collider", &shows);
    }
    look->hides_collider = !shows;
    editor_note(
        editor,
        "Stand it on a world under Sculpt, or make it the core of a ship part under Parts.");
}

static void handle(void *context, const Viewport *viewport, Handling handling) {
    (void)viewport;
    ModelLook *look = context;
    viewport_orbit(handling.dragged, &look->yaw, &look->pitch);
    look->zoom = maths_clamp(look->zoom + handling.wheel, -MOST_NOTCHES, MOST_NOTCHES);
}

static void add_wires(SceneGlow **glows, const RigidBox *box, double radius) {
    for (int edge = 0; edge < 12; edge++) {
        int axis = edge / 4;
        Vec3 from = vec3_add(box->half, vec3(radius, radius, radius));
        from.at[(axis + 1) % 3] *= edge & 1 ? 1 : -1;
        from.at[(axis + 2) % 3] *= edge & 2 ? 1 : -1;
        Vec3 to = from;
        to.at[axis] *= -1;
        arrput(*glows, ((SceneGlow){pose_to_parent(box->pose, from), pose_to_parent(box->pose, to),
                                    radius, radius, WIRE}));
    }
}

static void draw(Editor *editor, void *context, const Viewport *viewport, Renderer *renderer,
                 double scale) {
    (void)scale;
    ModelLook *look = context;
    Vec3 middle = vec3_lerp(look->bounds.low, look->bounds.high, 0.5);
    double size =
        vec3_distance(look->bounds.low, look->bounds.high) * pow(ZOOM_A_NOTCH, -look->zoom);
    // Fitted head on, so that it keeps its size as it turns.
    Vec3 half = vec3(size * 0.52, size * 0.52, 0);
    Scene scene = viewport_studio(editor, viewport, (ShipBounds){vec3_scale(half, -1), half}, 0, 0);
    Pose orbit = {middle, quat_multiply(quat_around(vec3(0, 1, 0), look->yaw),
                                        quat_around(vec3(1, 0, 0), -look->pitch))};
    scene.camera = pose_compose(orbit, scene.camera);
    scene.sun.direction = quat_rotate(orbit.rotation, scene.sun.direction);
    SceneMesh meshes[MODEL_MAX_JOINTS];
    for (int i = 0; i < look->model.joints.count; i++)
        if (look->model.joints.items[i].mesh.index_count > 0)
            meshes[scene.mesh_count++] =
                (SceneMesh){&look->model.joints.items[i].mesh, look->poses[i]};
    SceneGlow *glows = NULL;
    for (int i = 0; !look->hides_collider && i < look->colliders.count; i++)
        add_wires(&glows, &look->colliders.items[i], size * WIRE_SHARE);
    scene.meshes = meshes;
    scene.glows = glows;
    scene.glow_count = array_count(glows);
    renderer_draw_scene(renderer, &scene);
    arrfree(glows);
}

const AssetKind MODEL_ASSETS = {
    .title = "Models",
    .noun = "model",
    .about = "Drop a .glb file here. It can be a prop on a world, or the core of a ship part.",
    .folder = "models",
    .extensions = ".glb",
    .check = check,
    .open = open_look,
    .close = close_look,
    .describe_view = describe_view,
    .describe = describe,
    .handle = handle,
    .draw = draw,
};
