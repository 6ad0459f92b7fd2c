// The peers that `make bench` times beside Apsis, on the same workloads and on one thread.
// Prints a name and a median in milliseconds of processor time on each line.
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

template <typename Work> static void report(const char *name, Work work) {
    std::vector<double> rounds;
    size_t count = 0;
    for (int round = 0; round < 9; round++) {
        std::clock_t start = std::clock();
        count = work();
        rounds.push_back(1000.0 * double(std::clock() - start) / CLOCKS_PER_SEC);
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

int main() {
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
