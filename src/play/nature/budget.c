#include "play/nature/budget.h"

#include "base/text.h"

enum { BANDS = 128, QUALITIES = QUALITY_ULTRA + 1 };

// By quality.
static const struct {
    double metres[QUALITIES];
    int triangles[QUALITIES];
} LIMITS[SCATTER_SOURCES] = {
    [TIER_CANOPY] = {{130, 300, 620, 900}, {7000, 70000, 300000, 900000}},
    [TIER_ROCKS] = {{70, 160, 300, 600}, {1800, 16000, 60000, 200000}},
    [TIER_BRUSH] = {{40, 70, 110, 170}, {2400, 30000, 120000, 400000}},
    [TIER_COVER] = {{18, 38, 60, 100}, {1800, 24000, 100000, 400000}},
    [SOURCE_CAVES] = {{24, 40, 55, 80}, {3500, 30000, 100000, 300000}},
};

double budget_most_reach(int source, Quality quality) {
    return LIMITS[source].metres[quality];
}

Budget budget_choose(const SceneScatter *scatter, Vec3 eye, Quality quality) {
    int bands[SCATTER_SOURCES][BANDS] = {0};
    double horizon = scatter_horizon(scatter, vec3_length(eye));
    EACH_OF (each, scatter->plots, scatter->plot_count) {
        const ScenePlot *plot = *each;
        for (int source = 0, i = 0; source < SCATTER_SOURCES; source++) {
            for (; i < plot->ends[source]; i++) {
                const SceneInstance *instance = &plot->instances[i];
                double distance = vec3_distance(eye, instance_place(plot, instance));
                double band = distance / budget_most_reach(source, quality) * BANDS;
                const Mesh *levels = scatter->kinds[instance->kind].levels;
                if (band < BANDS && distance < horizon + instance->horizon)
                    bands[source][(int)band] +=
                        levels[instance_level(instance, distance, quality)].index_count / 3;
            }
        }
    }
    Budget budget = {0};
    for (int source = 0; source < SCATTER_SOURCES; source++) {
        int band = 0, *spent = &budget.triangles[source];
        while (band < BANDS && *spent + bands[source][band] <= LIMITS[source].triangles[quality])
            *spent += bands[source][band++];
        budget.reaches[source] = budget_most_reach(source, quality) * band / BANDS;
    }
    return budget;
}

const char *budget_text(Arena *arena, const Budget *budget) {
    const char *text = "";
    for (int source = 0; source < SCATTER_SOURCES; source++)
        text = text_format(arena, "%s%s%s to %.0f m (%d triangles)", text, source ? ", " : "",
                           source == SOURCE_CAVES ? "caves" : TIER_IDS[source],
                           budget->reaches[source], budget->triangles[source]);
    return text;
}
