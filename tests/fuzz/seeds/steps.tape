seed 7
map well
sandbox
ship starter
option radius 200
start-menu
screen 800 600
set mouse_sensitivity 2
set text_scale 1.5
bind forward 1 i
touch 0 100 500
left-stick 0.5 -1
right-stick 0 1
hold up 2
lift 0
look 10 -20 # a comment
wheel -1
press escape
wait 0.05s
click "Settings" 1
point 400 300
down mouse-left
repeat left
up mouse-left
type "caf\u00e9"
picture one
blur
quit
