// Shows a ship, or one part, in a render Scene: for the shipyard, its cards and flight alike. A
// view owns its meshes, which the scene borrows, so draw the scene before changing the view.
#pragma once

#include "render/scene.h"
#include "ship/assembly.h"
#include "ship/hull/core.h"

typedef struct ShipView ShipView;

// All-zero is a part as it was built, at rest.
typedef struct PartShow {
    bool hidden; // its neighbours keep their shape, and show a bulkhead where it was
    Color tint;  // alpha is how much of it covers the paint; it shows in the dark too
    CoreState state;
} PartShow;

typedef struct ShipShow {
    Pose pose; // of the ship's frame, in the scene's
    bool inside;
    Shelter shelter;
    const PartShow *parts; // one for each of the blueprint's, or NULL
    bool own_crew;         // the caller draws them, so those in their berths are left out
} ShipShow;

// A box along the ship's axes, in metres.
typedef struct ShipBounds {
    Vec3 low, high;
} ShipBounds;

// It starts with nothing to show.
ShipView *shipview_create(void);
void shipview_destroy(ShipView *view);

// Call after every assembly, which must last until the next call. Meshes are built when they are
// first needed.
void shipview_set(ShipView *view, const Assembly *assembly);
// A placed part alone, for a card or as the ghost under the cursor. It counts as part 0.
void shipview_set_part(ShipView *view, const ShipRules *rules, Placement placement);

// Adds to the stb_ds array that will be the scene's `meshes`.
void shipview_add(ShipView *view, const ShipShow *show, SceneMesh **meshes);
// Round all that is seen from outside, as `parts` has it; that may be NULL.
ShipBounds shipview_bounds(ShipView *view, const PartShow *parts);

// A scene with a plain backdrop, even light and no meshes yet, whose camera fits `bounds` into a
// picture of that aspect. It looks from the front, turned `yaw` radians to the right and raised by
// `pitch`. The light follows the camera.
Scene shipview_studio(ShipBounds bounds, double aspect, double yaw, double pitch);
