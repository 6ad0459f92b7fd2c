# A hop in the starter rocket: up under power, then down on the parachute under warp.
ship starter
press z
press space
wait 2s
hold d 10
hold q 10
wait 1s
click Prograde
wait 1s
press x
wait 10
press space
wait 1s
press space
press period
wait 4s
