# In examples/towers: builds three archers, and calls the first wave.
press 1
wait 5
press down
wait 5
press 1
wait 5
press right
wait 5
press 1
wait 5
press space
wait 15s
