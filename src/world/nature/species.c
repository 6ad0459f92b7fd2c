// Each form draws from a stream named by its id, so a ROM may add forms without changing the rest.
#include "world/nature/species.h"

#include "base/color.h"
#include "base/random.h"
#include "base/text.h"

static const uint64_t FLORA_STREAM = 2001;
static const double SHALLOW_ORE_METRES = 12; // deeper ores never show at the surface
static const double DIM_GLOW_ODDS = 0.29;    // added on worlds far from the star
static const Color PALE = {0.85F, 0.78F, 0.62F, 1}, GREY = {0.3F, 0.3F, 0.34F, 1};

static const char *const EPITHETS[] = {"Whisper", "Dawn",  "Ember", "Drift",  "Moon",  "Bell",
                                       "Velvet",  "Storm", "Glass", "Copper", "Widow", "Sail",
                                       "Feather", "Dusk",  "Pilot", "Honey",  "Ghost", "Comet"};
static const char *const GLOWING_EPITHETS[] = {"Lantern", "Star", "Beacon", "Candle", "Aurora"};

typedef struct Nursery {
    Arena *arena;
    const SystemRules *rules;
    const Archetype *kind;
    const Palette *palette;
    bool dim;
    int turn; // so that species which are rolled together take different colours
    Flora flora;
} Nursery;

Color species_dye(const Palette *palette, Dye which, int turn) {
    Color lush = color_lerp(palette->ground, palette->lush, palette->lush.a);
    Color leaf =
        palette->foliage.count > 0 ? palette->foliage.items[turn % palette->foliage.count] : lush;
    switch (which) {
    case DYE_FOLIAGE:
        return leaf;
    case DYE_BRUSH:
        return color_lerp(color_lerp(lush, palette->patches, 0.3 * (turn % 2)), leaf, 0.06);
    case DYE_BLOOM:
        return palette->blooms.count > 0 ? palette->blooms.items[turn % palette->blooms.count]
                                         : palette->strata;
    case DYE_BARK:
        return palette->bark;
    case DYE_PALE:
        return color_lerp(PALE, palette->lowland, 0.3);
    case DYE_GROUND:
        return color_lerp(palette->ground, palette->patches, 0.35);
    case DYE_LUSH:
        return lush;
    case DYE_ARID:
        return color_lerp(palette->ground, palette->arid, palette->arid.a);
    case DYE_CLIFFS:
        return color_lerp(palette->cliffs, palette->strata, 0.4);
    default:
        return color_lerp(GREY, palette->cliffs, 0.3);
    }
}

const char *species_name(Arena *arena, Random *random, const char *noun, bool glows) {
    const char *epithet =
        glows ? GLOWING_EPITHETS[random_int(random, 0, COUNT_OF(GLOWING_EPITHETS) - 1)]
              : EPITHETS[random_int(random, 0, COUNT_OF(EPITHETS) - 1)];
    return text_format(arena, "%s %s", epithet, noun);
}

static void add_yields(Species *species, const YieldRule *rules, int count) {
    EACH_OF (rule, rules, int_min(count, FORM_MAX_YIELDS - species->yield_count))
        species->yields[species->yield_count++] = *rule;
}

static Species roll_species(Nursery *nursery, const NatureForm *form, Random *random) {
    Species species = {form, .seed = random_bits(random), .share = 1.0 / form->species,
                       .least_level = maths_cos(form->steepest * DEGREE)};
    species.height = random_in(random, form->height);
    species.girth = random_in(random, form->girth);
    species.spread = random_in(random, form->spread);
    species.droop = random_in(random, form->droop);
    species.limbs = (int)(random_in(random, form->limbs) + 0.5);
    species.stem = species_dye(nursery->palette, form->stem, nursery->turn);
    species.crown = species_dye(nursery->palette, form->crown, nursery->turn);
    species.shine = form->habit == HABIT_CRYSTAL ? 0.7 : 0;
    nursery->turn++;
    species.accent = species_dye(nursery->palette, DYE_BLOOM, nursery->turn);
    double odds = form->glow_odds + (nursery->dim && form->glow_odds > 0 ? DIM_GLOW_ODDS : 0);
    species.glow = random_chance(random, odds) ? 0.45 : 0;
    add_yields(&species, form->yields.items, form->yields.count);
    if (species.glow > 0)
        add_yields(&species, form->glow_yields.items, form->glow_yields.count);

    const char *noun = form->names.items[random_int(random, 0, form->names.count - 1)];
    const char *name = species_name(nursery->arena, random, noun, species.glow > 0);
    species.name = form->rock ? noun : name;
    return species;
}

static void add_species(Flora *flora, Species species) {
    if (flora->species.count < FLORA_MAX_SPECIES)
        flora->species.items[flora->species.count++] = species;
}

static void add_ores(Nursery *nursery, const NatureForm *form, Random *random) {
    double total = 0;
    list_each (ore, nursery->kind->ores)
        total += ore->depth <= SHALLOW_ORE_METRES ? ore->weight : 0;
    list_each (ore, nursery->kind->ores) {
        if (ore->depth > SHALLOW_ORE_METRES)
            continue;
        const Material *material = &nursery->rules->materials.items[ore->material];
        Species species = roll_species(nursery, form, random);
        species.name = text_format(nursery->arena, "%s %s", material->name, species.name);
        species.share = ore->weight / total;
        species.crown = material->color;
        species.glow = material->glow * 0.5;
        species.shine = material->shine;
        species.yields[0].material = ore->material;
        add_species(&nursery->flora, species);
    }
}

Flora flora_roll(Arena *arena, const SystemRules *rules, const Forms *forms, const System *system,
                 int index) {
    const Body *bodies = system->bodies.items, *body = &bodies[index];
    const Archetype *kind = &rules->archetypes.items[body->archetype];
    Nursery nursery = {arena, rules, kind, archetype_palette(kind, body->land.seed),
                       .dim = index != BODY_HOME && body->parent != BODY_HOME};
    Flora *flora = &nursery.flora;
    flora->climate = climate_of(system, index, &kind->climate);
    flora->seed = hash_word((uint64_t)body->land.seed, FLORA_STREAM);
    flora->species.items = ARENA_NEW(arena, Species, FLORA_MAX_SPECIES);
    list_each (form, *forms) {
        Random random = {hash_bytes(flora->seed, form->id, span_of_text(form->id).size)};
        if (!random_chance(&random, form->odds) ||
            (form->needs_air && !form->rock && !flora->climate.air))
            continue;
        nursery.turn = random_int(&random, 0, DYE_TURNS - 1);
        if (form->ore)
            add_ores(&nursery, form, &random);
        for (int i = 0; i < form->species && !form->ore; i++)
            add_species(flora, roll_species(&nursery, form, &random));
    }
    return *flora;
}
