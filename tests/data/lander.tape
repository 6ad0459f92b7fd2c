# Turns over, fires at the ground and falls onto it.
hold w 20
hold d 50
hold space 6s
hold w 1s
wait 4s
