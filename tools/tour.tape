# The tour that `make run` plays when there is no display: see tour.sh.
seed 1
wait 30
picture 2-standing

# A short flight for the view.
hold w 1s
wheel -3
look 500 90
down w
down space
wait 2.5s
picture 3-jetpack
up space
up w
wait 4s

# Bore a tunnel, and walk down it.
wheel 3
look 600 110
down mouse-left
wait 1.2s
picture 4-digging
wait 3s
down w
wait 5s
up w
up mouse-left
look 1200 -300
wait 1s
