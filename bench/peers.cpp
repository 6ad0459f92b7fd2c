// The peers that `make bench` times beside Apsis, on the same workloads and on one thread.
// Prints a name and a median in milliseconds of processor time on each line.
#include <ode/ode.h>
#include <openvdb/openvdb.h>
#include <openvdb/tools/LevelSetSphere.h>
#include <openvdb/tools/VolumeToMesh.h>
#include <tbb/global_control.h>

#define STB_PERLIN_IMPLEMENTATION
#include <stb/stb_perlin.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <ctime>
#include <vector>

template <typename Work>
static void report(const char *name, Work work, int round_count = 9, int repeats = 1) {
    std::vector<double> rounds;
    size_t count = 0;
    for (int round = 0; round < round_count; round++) {
        std::clock_t start = std::clock();
        count = work();
        rounds.push_back(1000.0 * double(std::clock() - start) / CLOCKS_PER_SEC / repeats);
    }
    std::sort(rounds.begin(), rounds.end());
    std::printf("%s %.4g %zu\n", name, rounds[rounds.size() / 2], count);
}

static void time_meshing(const char *name, const openvdb::FloatGrid &grid) {
    report(name, [&] {
        openvdb::tools::VolumeToMesh mesher(0.0, 0.0);
        mesher(grid);
        size_t triangles = 0;
        for (size_t i = 0; i < mesher.polygonPoolListSize(); i++)
            triangles += 2 * mesher.polygonPoolList()[i].numQuads();
        return triangles;
    });
}

template <typename Visit> static void each_point(int side, Visit visit) {
    for (int z = 0; z < side; z++)
        for (int y = 0; y < side; y++)
            for (int x = 0; x < side; x++)
                visit(x, y, z);
}

// Only the band near the surface is active, which is OpenVDB's best case.
static openvdb::FloatGrid::Ptr make_gyroid() {
    auto grid = openvdb::FloatGrid::create(3);
    auto cells = grid->getAccessor();
    each_point(128, [&](int x, int y, int z) {
        double a = x / 8.0, b = y / 8.0, c = z / 8.0;
        float value = float(8 * (sin(a) * cos(b) + sin(b) * cos(c) + sin(c) * cos(a)));
        cells.setValue({x, y, z}, value);
        cells.setActiveState({x, y, z}, std::abs(value) < 3 && std::min({x, y, z}) > 0 &&
                                            std::max({x, y, z}) < 127);
    });
    return grid;
}

struct Pile {
    dWorldID world;
    dJointGroupID contacts;
};

static void join_pair(void *context, dGeomID a, dGeomID b) {
    const Pile *pile = static_cast<Pile *>(context);
    dContact contacts[4] = {};
    int count = dCollide(a, b, 4, &contacts[0].geom, sizeof(dContact));
    for (int i = 0; i < count; i++) {
        contacts[i].surface.mode = dContactApprox1;
        contacts[i].surface.mu = 0.5;
        dJointAttach(dJointCreateContact(pile->world, pile->contacts, &contacts[i]),
                     dGeomGetBody(a), dGeomGetBody(b));
    }
}

static size_t drop_pile() {
    Pile pile = {dWorldCreate(), dJointGroupCreate(0)};
    dWorldSetGravity(pile.world, 0, -9.81, 0);
    dWorldSetQuickStepNumIterations(pile.world, 20);
    dWorldSetContactSurfaceLayer(pile.world, 0.001);
    dSpaceID space = dSweepAndPruneSpaceCreate(nullptr, dSAP_AXES_XZY);
    dCreatePlane(space, 0, 1, 0, 0);
    each_point(10, [&](int x, int y, int z) {
        dBodyID body = dBodyCreate(pile.world);
        dMass mass;
        dMassSetBoxTotal(&mass, 1, 1, 1, 1);
        dBodySetMass(body, &mass);
        dBodySetPosition(body, x * 1.1, 0.6 + y * 1.1, z * 1.1);
        dGeomSetBody(dCreateBox(space, 1, 1, 1), body);
    });
    for (int step = 0; step < 600; step++) {
        dSpaceCollide(space, &pile, join_pair);
        dWorldQuickStep(pile.world, 1.0 / 60);
        dJointGroupEmpty(pile.contacts);
    }
    dSpaceDestroy(space);
    dJointGroupDestroy(pile.contacts);
    dWorldDestroy(pile.world);
    return 1000;
}

// NOLINTNEXTLINE(bugprone-exception-escape): if a peer throws, ending the run is right.
int main() {
    dInitODE2(0);
    report("ode.pile", drop_pile, 3, 600);
    tbb::global_control one_thread(tbb::global_control::max_allowed_parallelism, 1);
    openvdb::initialize();
    time_meshing("openvdb.sphere", *openvdb::tools::createLevelSetSphere<openvdb::FloatGrid>(
                                       100, openvdb::Vec3f(103.5F), 1));
    time_meshing("openvdb.gyroid", *make_gyroid());
    std::vector<float> values(size_t{128} * 128 * 128);
    report("stb_perlin.grid", [&] {
        float *out = values.data();
        each_point(128, [&](int x, int y, int z) {
            *out++ = stb_perlin_noise3(x * 0.02F, y * 0.02F, z * 0.02F, 0, 0, 0);
        });
        return values.size();
    });
    return std::isfinite(values[values.size() / 3]) ? 0 : 1;
}
