// What a ship view adds to a scene.
#include "support/check.h"

#include "play/shipview/shipview.h"
#include "support/solar_rom.h"

static ShipCatalogue catalogue;

static int count_indices(ShipView *view, ShipShow show, bool tinted) {
    SceneMesh *meshes = NULL;
    show.pose = POSE_IDENTITY;
    shipview_add(view, &show, &meshes);
    int count = 0;
    array_each (mesh, meshes)
        if ((mesh->tint.a > 0) == tinted)
            count += mesh->index_count > 0 ? mesh->index_count : mesh->mesh->index_count;
    arrfree(meshes);
    return count;
}

TEST(hiding_or_tinting_a_part_changes_that_part_alone) {
    const Assembly *assembly = ship_assemble(test_arena(), &catalogue.rules,
                                             ship_catalogue_ship(&catalogue, "orbiter"), NULL);
    ShipView *view = shipview_create();
    assert_int_equal(count_indices(view, (ShipShow){0}, false), 0);
    shipview_set(view, assembly);
    PartShow *parts = ARENA_NEW(test_arena(), PartShow, assembly->parts.count);
    for (int inside = 0; inside < 2; inside++) {
        ShipShow show = {.inside = inside, .parts = parts};
        int whole = count_indices(view, show, false), sum = 0;
        for (int i = 0; i < assembly->parts.count; i++) {
            parts[i] = (PartShow){.tint = {1, 0, 0, 0.5F}};
            int own = count_indices(view, show, true);
            parts[i] = (PartShow){.hidden = true};
            assert_int_equal(count_indices(view, show, false), whole - own);
            parts[i] = (PartShow){0};
            sum += own;
        }
        assert_true(whole > 0 && sum == whole);
    }
    shipview_destroy(view);
}

TEST(every_part_can_be_shown_alone_and_fits_its_card) {
    ShipView *view = shipview_create();
    list_each (part, catalogue.parts) {
        shipview_set_part(view, &catalogue.rules, (Placement){part, .turns = 1});
        assert_true(count_indices(view, (ShipShow){0}, false) > 0);
        ShipBounds bounds = shipview_bounds(view, NULL);
        Scene scene = shipview_studio(bounds, 1, 0.4, 0.2);
        const Vec3 corners[] = {bounds.low, bounds.high};
        EACH_OF (corner, corners, 2) {
            Vec3 seen = pose_to_local(scene.camera, *corner);
            assert_true(maths_max(fabs(seen.x), fabs(seen.y)) <
                        -seen.z * tan(scene.field_of_view / 2));
        }
    }
    shipview_destroy(view);
}

TEST(a_canopy_shows_only_once_it_opens) {
    ShipView *view = shipview_create();
    shipview_set_part(view, &catalogue.rules,
                      (Placement){ship_catalogue_part(&catalogue, "parachute")});
    assert_true(shipview_bounds(view, NULL).high.y < 1.1);
    assert_true(shipview_bounds(view, &(PartShow){.state.drives[DRIVE_OPEN] = 1}).high.y > 8);
    shipview_destroy(view);
}

int main(void) {
    Rom *rom = open_solar_rom();
    if (!ship_catalogue_read(rom, &catalogue))
        return 1;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hiding_or_tinting_a_part_changes_that_part_alone),
        cmocka_unit_test(every_part_can_be_shown_alone_and_fits_its_card),
        cmocka_unit_test(a_canopy_shows_only_once_it_opens),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    rom_close(rom);
    return failed;
}
