#include "base/random.h"
#include "rom/images.h"
#include "rom/model.h"
#include "rom/svg/raster.h"
#include "rom/svg/stroke.h"
#include "rom/svg/trapezoids.h"
#include "support/check.h"

#include <stdlib.h>

static const char *page_of(const char *body) {
    return text_format(test_arena(),
                       "<svg xmlns='http://www.w3.org/2000/svg' width='40' height='40'>\n%s</svg>",
                       body);
}

static const Svg *parse(Span text) {
    Error error;
    const Svg *svg = svg_parse(test_arena(), text, "a.svg", &error);
    assert_ok(svg, &error);
    return svg;
}

static Error refusal_of(const char *text) {
    Error error;
    Arena arena = {0};
    assert_null(svg_parse(&arena, span_of_text(text), "a.svg", &error));
    arena_free(&arena);
    return error;
}

static Image picture_of(const char *body) {
    SvgFrame frame;
    Error error;
    assert_ok(svg_frame(parse(span_of_text(page_of(body))), NULL, &frame, &error), &error);
    Image image = {ARENA_NEW(test_arena(), uint8_t, 4 * 40 * 40), 40, 40};
    svg_rasterize(&frame, image.pixels);
    return image;
}

static const uint8_t *pixel_of(Image image, int x, int y) {
    return image.pixels + (ptrdiff_t)4 * (y * image.width + x);
}

static double area_of(const char *body) {
    Image image = picture_of(body);
    double area = 0;
    for (int i = 0; i < 40 * 40; i++)
        area += image.pixels[4 * i + 3] / 255.0;
    return area;
}

TEST(every_box_is_the_one_that_inkscape_reports) {
    const char *names[] = {"saved", "plain", "moved", "rotated", "grouped", "ungrouped", "paths"};
    EACH_OF (name, names, COUNT_OF(names)) {
        const char *stem = text_format(test_arena(), SOURCE_DIR "/tests/data/inkscape/%s", *name);
        const Svg *svg = parse(test_read(text_format(test_arena(), "%s.svg", stem)));
        char *rows =
            text_from_span(test_arena(), test_read(text_format(test_arena(), "%s.csv", stem)));
        int count = 0;
        for (char *rest, *id = strtok_r(rows, ",\n", &rest); id;
             id = strtok_r(NULL, ",\n", &rest)) {
            const SvgNode *node = svg_find(svg->root, id);
            assert_non_null(node);
            Box2 box = svg_bounds(node);
            double ours[] = {box.low.x, box.low.y, box2_size(box).x, box2_size(box).y};
            for (int i = 0; i < 4; i++) {
                double theirs = strtod(strtok_r(NULL, ",\n", &rest), NULL);
                assert_near(ours[i], theirs, 0.06); // Inkscape's own circles are this far out
            }
            count++;
        }
        assert_true(count >= 25);
    }
}

TEST(fills_and_strokes_cover_their_true_areas) {
    static const struct {
        const char *body;
        double area;
    } CASES[] = {
        {"<circle cx='20' cy='20' r='15'/>", PI * 225},
        {"<rect x='0.25' y='3.5' width='20' height='10' rx='4'/>", 200 - (4 - PI) * 16},
        {"<path d='M0 0h30v30H0zM10 10h10v10H10z'/>", 900},
        {"<path d='M0 0h30v30H0zM10 10h10v10H10z' fill-rule='evenodd'/>", 800},
        {"<path d='M10 10h20' stroke='red' stroke-width='4'/>", 80},
        {"<path d='M10 10h20' stroke='red' stroke-width='4' stroke-linecap='square'/>", 96},
        {"<path d='M10 10h20' stroke='red' stroke-width='4' stroke-linecap='round'/>", 80 + 4 * PI},
        {"<path d='M10 10h20' stroke='red' stroke-width='4' stroke-dasharray='3 2'/>", 48},
        {"<path d='M10 10h20v20' fill='none' stroke='red' stroke-width='8'/>", 320},
        {"<path d='M10 10h20v20' "
         "style='fill:none;stroke:red;stroke-width:8;stroke-linejoin:bevel'/>",
         312},
        {"<path d='M5 5h10' stroke='red' stroke-width='2' transform='scale(1 3)'/>", 60},
        {"<g opacity='.5'><rect width='20' height='10'/><rect width='10' height='20'/></g>", 150},
        {"<style>.ghost{fill:none}</style><rect class='a ghost' width='9' height='9'/>", 0},
        {"<style>rect.a{fill:none}</style><rect class='a' width='9' height='9'/>"
         "<path class='a' d='M20 20h5v4h-5z'/>",
         20},
        {"<g display='none'><rect id='r' width='5' height='4'/></g><use href='#r' x='9'/>", 20},
    };
    EACH_OF (each, CASES, COUNT_OF(CASES))
        assert_near(area_of(each->body), each->area, each->area * 0.006 + 0.1);
}

TEST(styles_are_inherited_and_gradients_run_across_their_shapes) {
    Image image = picture_of(
        "<linearGradient id='a'><stop stop-color='#f00'/><stop offset='1' stop-color='blue'/>"
        "</linearGradient><radialGradient id='b' href='#a'/>"
        "<g fill='lime'><rect width='40' height='10'/>"
        "<rect y='10' width='40' height='10' fill='red' style='fill:url(#a)'/></g>"
        "<circle cx='10.5' cy='30.5' r='9' fill='url(#b)'/>");
    assert_memory_equal(pixel_of(image, 5, 5), "\0\xff\0\xff", 4);
    assert_near(pixel_of(image, 9, 15)[2], 255 * 9.5 / 40, 1);
    assert_near(pixel_of(image, 10, 30)[0], 255, 1);
    assert_near(pixel_of(image, 16, 30)[2], 255 * 6.0 / 9, 1);
}

TEST(trapezoids_cover_what_the_rasteriser_does) {
    Random random = {3};
    for (int round = 0; round < seeds_to_try(60); round++) {
        Buffer body = {0};
        buffer_print(&body, "<path id='p' fill-rule='%s' d='M", round % 2 ? "evenodd" : "nonzero");
        // Whole numbers give shared corners and edges that lie along each other.
        for (int i = 0; i < 2 * (3 + round % 12); i++)
            buffer_print(&body, " %d", 5 * random_int(&random, 0, 8));
        buffer_print(&body, "z'/>");
        Contours contours = {0};
        Trapezoid *pieces = NULL;
        svg_fill_contours(svg_find(parse(span_of_text(page_of(body.data)))->root, "p"),
                          AFFINE_IDENTITY, 0.1, &contours);
        contours_trapezoids(&contours, round % 2, &(double){0}, &pieces);
        double area = 0;
        array_each (piece, pieces)
            area += vec2_cross(vec2_sub(piece->corners[2], piece->corners[0]),
                               vec2_sub(piece->corners[3], piece->corners[1])) /
                    2;
        assert_near(area, area_of(body.data), 0.6);
        arrfree(pieces);
        contours_free(&contours);
        buffer_free(&body);
    }
}

TEST(entities_and_whatever_is_past_a_limit_are_refused) {
    Error error = refusal_of("<?xml version='1.0'?>\n<!DOCTYPE svg [\n<!ENTITY a 'aaaaaaaa'>\n"
                             "<!ENTITY b '&a;&a;&a;&a;'>]><svg id='&b;'/>");
    assert_contains(error.message, "entity \"a\"");
    assert_int_equal(error.line, 3);
    assert_int_equal(refusal_of("<svg>\n<g>\n</svg>").line, 3);
    assert_contains(refusal_of("").message, "empty");
    assert_contains(refusal_of("<html/>").message, "not SVG");

    Buffer deep = {0}, clones = {0};
    buffer_print(&clones, "<g id='c0'/>");
    for (int i = 0; i <= XML_MAX_DEPTH; i++)
        buffer_print(&deep, "<g>");
    for (int i = 0; i < 40; i++)
        buffer_print(&clones, "<g id='c%d'><use href='#c%d'/><use href='#c%d'/></g>", i + 1, i, i);
    assert_contains(refusal_of(page_of(deep.data)).message, "128 levels");
    assert_contains(refusal_of(page_of(clones.data)).message, "counting clones");
    buffer_free(&deep);
    buffer_free(&clones);
}

TEST(a_small_file_cannot_ask_for_endless_work) {
    Buffer body = {0};
    for (int i = 0; i < 101; i++)
        buffer_print(&body, "<path d='M0 0h20000' stroke='red' stroke-dasharray='1'/>");
    assert_contains(refusal_of(page_of(body.data)).message, "2000000 path nodes");
    body.size = 0;
    buffer_print(&body, "<g id='a' class='%*s'/>", 1 << 20, "");
    for (int i = 0; i < SVG_MAX_MB; i++)
        buffer_print(&body, "<use href='#a'/>");
    assert_contains(refusal_of(page_of(body.data)).message, "64 MB");
    buffer_free(&body);

    // Once a drawing's work is spent, a scribble gets no more than a plain shape would need.
    Contours scribble = {0};
    Random random = {1};
    Trapezoid *pieces = NULL;
    contours_start(&scribble);
    for (int i = 0; i < 1000; i++)
        contours_add(&scribble, vec2_of_angle(random_between(&random, 0, 2 * PI)));
    assert_false(contours_trapezoids(&scribble, true, &(double){INFINITY}, &pieces));
    assert_between(array_count(pieces), 1, 2000);
    arrfree(pieces);
    contours_free(&scribble);
}

TEST(an_element_that_cannot_be_used_is_named_with_its_line) {
    static const char *const CASES[][2] = {
        {"<text id='x'>hi</text>", "Object to Path"},
        {"<path id='x' d='M0 0L5 oops'/>", "\"L5 oops\""},
        {"<g id='x' transform='spin(3)'/>", "spin(3)"},
        {"<circle id='x' r='1e30'/>", "limit"},
        {"<g id='g'><use id='x' href='#g'/></g>", "holds it"},
        {"<rect id='x' clip-path='url(#c)'/>", "clip-path"},
    };
    EACH_OF (each, CASES, COUNT_OF(CASES)) {
        const Svg *svg = parse(span_of_text(page_of((*each)[0])));
        Problems problems = {0};
        svg_check(&problems, svg, svg->root);
        assert_int_equal(array_count(problems.items), 1);
        assert_int_equal(problems.items->line, 2);
        assert_contains(problems.items->message, "id=\"x\"");
        assert_contains(problems.items->message, (*each)[1]);
        problems_free(&problems);
    }
}

TEST(a_doodad_is_a_picture_and_a_shape_of_a_model) {
    const char *folder = test_folder();
    test_write(
        folder, "Art.svg",
        span_of_text(page_of("<g id='Hook' class='rock'><circle id='Hook:center' r='30'/>"
                             "<path id='Hook:visual' d='M5 5h6v8h6v4H5z' fill='#f00'/></g>")));
    test_write(folder, "m.json",
               span_of_text("{\"joints\": {\"core\": {\"shapes\": [{\"kind\": \"drawing\", "
                            "\"drawing\": \"art.svg#Hook\", \"size\": [2, 2, 3]}]}}}"));
    Error error;
    Rom *rom = rom_open(folder, &error);
    Image image = rom_image_levels(rom_image(rom, "art.svg#Hook"), true)->at[0];
    assert_int_equal(image.width, 12);
    assert_memory_equal(pixel_of(image, 0, 0), "\xff\0\0\xff", 4);
    assert_int_equal(pixel_of(image, 11, 0)[3], 0);
    rom_image_levels(rom_image(rom, "art.svg#hok"), true);
    assert_contains(arrlast(rom->problems.items).message, "did you mean \"Hook\"");

    Model model;
    assert_true(model_read(rom, "m.json", &model));
    const Mesh *mesh = &model.joints.items->mesh;
    double volume = 0, rise = 0;
    for (int i = 0; i < mesh->index_count; i += 3) {
        Vec3 at[3];
        for (int k = 0; k < 3; k++) {
            const float *place = mesh->vertices[mesh->indices[i + k]].position;
            at[k] = vec3(place[0], place[1], place[2]);
        }
        double own = vec3_dot(at[0], vec3_cross(at[1], at[2])) / 6;
        volume += own;
        rise += own * (at[0].y + at[1].y + at[2].y) / 4;
    }
    assert_near(volume, 2 * 2 * 3 * 96.0 / 144, 1e-3);
    assert_true(rise < -1); // its foot is still at the bottom
    assert_near(mesh->vertices->color[0], 1, 1e-6);
    rom_close(rom);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_box_is_the_one_that_inkscape_reports),
        cmocka_unit_test(fills_and_strokes_cover_their_true_areas),
        cmocka_unit_test(styles_are_inherited_and_gradients_run_across_their_shapes),
        cmocka_unit_test(trapezoids_cover_what_the_rasteriser_does),
        cmocka_unit_test(entities_and_whatever_is_past_a_limit_are_refused),
        cmocka_unit_test(a_small_file_cannot_ask_for_endless_work),
        cmocka_unit_test(an_element_that_cannot_be_used_is_named_with_its_line),
        cmocka_unit_test(a_doodad_is_a_picture_and_a_shape_of_a_model),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
