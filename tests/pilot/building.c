// The pilot with the builder and the laser, on the ground.
#include "pilot/building.h"

#include "career/goods.h"
#include "play/driver.h"

void pilot_aim_at(Pilot *pilot, Vec3 point) {
    for (int step = 0; step < 20; step++)
        pilot_glance_at(pilot, point);
}

void pilot_choose_block(Pilot *pilot, const char *id) {
    const BuildRules *rules = pilot->world->content->building;
    pilot_tap(pilot, ACTION_BUILDER);
    for (int turn = 0; !text_equal(rules->blocks.items[outposts_of(pilot->world)->chosen].id, id);
         turn++) {
        pilot_require(pilot, turn < rules->blocks.count, "the palette has no such block");
        pilot_tap(pilot, ACTION_NEXT_BLOCK);
    }
}

void pilot_lay(Pilot *pilot, const char *id, Vec3 point, Int3 drag) {
    pilot_note(pilot, text_format(test_arena(), "laying %s", id));
    const Proposal *proposal = &outposts_of(pilot->world)->proposal;
    pilot_choose_block(pilot, id);
    pilot_aim_at(pilot, point);
    pilot_require(pilot, proposal->placed, proposal->refusal);
    pilot_hold(pilot, ACTION_FIRE, true);
    pilot_step(pilot);
    if (drag.x || drag.z)
        pilot_aim_at(pilot, pose_to_parent(proposal->footing.pose,
                                           vec3_add(proposal->footing.grip, vec3_of_int3(drag))));
    pilot_require(pilot, !proposal->refusal, proposal->refusal);
    pilot_let_go(pilot);
}

void pilot_quarry(Pilot *pilot, double seconds) {
    pilot_note(pilot, "mining");
    const Astronaut *astronaut = &pilot->world->astronaut;
    const Career *career = career_of(pilot->world);
    double pitch = -20;
    pilot_tap(pilot, ACTION_LASER);
    pilot_hold(pilot, ACTION_FIRE, true);
    for (double until = pilot->world->time + seconds;
         pilot->world->time < until && !career->pack_full;) {
        // It sweeps round, near the end of its reach, so as not to undermine itself.
        const Aim *aim = &astronaut->tool.aim;
        bool near = aim->in_reach && vec3_distance(aim->point, astronaut->walker.position) < 6;
        pitch = maths_clamp(pitch + (near ? 0.3 : -0.3), -60, 30);
        pilot_look(pilot,
                   quat_rotate(quat_around(astronaut_up(astronaut), 0.35 * DEGREE),
                               astronaut->view.heading),
                   pitch * DEGREE);
    }
    pilot_let_go(pilot);
}

void pilot_stow_all(Pilot *pilot) {
    const Career *career = career_of(pilot->world);
    pilot_tap(pilot, ACTION_PACK);
    for (int material = 0; material < goods_kinds(career); material++)
        if (career->pack[material] > 0)
            pilot_click(pilot, pilot->world->content->system.materials.items[material].name);
    pilot_tap(pilot, ACTION_PACK);
}

void pilot_drop_ore(Pilot *pilot) {
    const Career *career = career_of(pilot->world);
    pilot_tap(pilot, ACTION_PACK);
    for (int index = 0; index < goods_kinds(career); index++) {
        const Material *material = &pilot->world->content->system.materials.items[index];
        while (material->tier > 0 && career->pack[index] > 0)
            pilot_click(pilot, text_format(test_arena(), "Drop %s", material->name));
    }
    pilot_tap(pilot, ACTION_PACK);
}
