# Builds a two-stage rocket with the mouse, undoes, redoes, saves it and loads it again.
#     apsis run solar --view shipyard --input two_stage_rocket.tape
# On an empty grid, the middle of cell (x, y) is at 640 + 22.3 x, 360 - 22.3 y.
click "New"

click "Capsule"
point 640 226
press mouse-left
click "Parachute"
point 640 181
press mouse-left
click "Stack decoupler"
point 640 271
press mouse-left

# The upper stage.
click "Small tank"
point 640 315
press mouse-left
click "Small engine"
point 640 371
press mouse-left
click "Interstage"
point 640 382
press mouse-left

# The lower stage. One stroke lays both tanks, and symmetry adds the second fin.
click "Small tank"
point 640 449
down mouse-left
point 644 520
up mouse-left
click "Small engine"
point 640 572
press mouse-left
click "Fins"
point 696 516
press mouse-left

click "Undo"
click "Undo"
click "Undo"
click "Redo"
click "Redo"
click "Redo"

click "Save"
type "Two step"
press enter
click "New"
click "Open"
click "Two step"
