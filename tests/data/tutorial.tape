# docs/making/first-game.md, step by step, from the editor's start page. It runs in a folder that holds the
# pictures of docs/making/tutorial.
click Empty
type "slime-pit"
click Create

# A block
click Blocks
click "New block"
type "Brick"
click Create
click "Upload textures.all"
click "brick.svg"
click Upload
picture block

# A weapon
click Items
click "New item"
type "Wand"
click Create
click "Upload textureKey"
click "wand.svg"
click Upload
click Weapon
click ammoPerShot
type "0"

# A faction and a creature
click Factions
click "New faction"
type "Oozes"
click Create
click Creatures
click "New creature"
type "Slime"
click Create
click "Upload texture"
click "slime.svg"
click Upload
click faction
click oozes
click maxHP
type "30"
click isHostile
picture creature
click meleeDamage
type "5"
click speed
type "0.03"

# The map
click Maps
wait 1s
click Brick
click Outline
point 431 233
down mouse-left
point 677 553
up mouse-left
click "Copy this layer"
click "Layer above"
click "Paste over this layer"
click "Layer below"
click "Place creatures"
click Brush
click Slime
point 554 283
press mouse-left
click "Place items"
click Wand
point 554 455
press mouse-left
wait 1s
picture map

# A start menu with a script
click Menus
click "New menu"
type "Start"
click Create
click "A game starts with it"
click "Add Text"
click text
type "{{gameName}}"
click "Add Button"
click text
type "Begin"
click action
type "script"
press enter
click script
type "hud.message('Take the wand!');\napi.closeMenu();"
picture menu
click "Add Button"
click text
type "Quit"
click action
type "quit"
press enter

# A rule
click Scripts
click "New script"
click Text
press select-all
type "events.on('death:SLIME', () => {\n    game.win('The pit is clean.');\n});\n"

# Play, save and export
press f4
wait 2
click Begin
hold w 20
wait 20
picture play
press f4
click Save
click ROM
click "Export a zip"
click Export
