# Walks, jumps, flies, bores a tunnel and works the spade. Every build must give it one hash.
hold w 1s
look 240 0
down shift
hold w 1s
up shift
hold space 1s
wait 1.5s

# Down into the ground with the laser.
look 0 200
hold mouse-left 4s
down w
hold mouse-left 2s
up w

# The spade lowers, raises and levels.
press 3
look 900 -60
hold mouse-left 1s
hold q 1s
hold r 1s
wheel 3
hold s 30
