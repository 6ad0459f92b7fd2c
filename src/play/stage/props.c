#include "play/stage/props.h"

#include "base/color.h"

Color glow_color(Color color, double strength) {
    color.a = 0.6F;
    return color_scaled(color, strength);
}

void props_add_line(Props *props, Vec3 from, Vec3 to, double radius, Color color) {
    arrput(props->glows, ((SceneGlow){from, to, radius, radius, color}));
}

void props_add_spot(Props *props, Vec3 at, double radius, Color color) {
    props_add_line(props, at, at, radius, color);
}

void props_add_light(Props *props, SceneLight light) {
    arrput(props->lights, light);
}

EffectOutput props_effect_output(Props *props) {
    return (EffectOutput){&props->glows, &props->lights, props->scene.camera.position,
                          props->scene.time};
}

void props_add_effect(Props *props, EffectCue cue) {
    EffectOutput output = props_effect_output(props);
    ribbons_draw(props->effects, cue, &output);
}

void props_add_model(Props *props, const Model *model, const Pose *poses, SceneMesh like) {
    for (int i = 0; i < model->joints.count; i++) {
        like.mesh = &model->joints.items[i].mesh;
        like.pose = poses[i];
        if (like.mesh->index_count > 0)
            arrput(props->meshes, like);
    }
}
