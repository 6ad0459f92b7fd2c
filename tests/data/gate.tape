# In the courtyard: walks up to the gate and uses it.
wait 30
hold w 20
press mouse-right
wait 30
