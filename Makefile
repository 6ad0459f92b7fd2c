# The front door. Each target first installs what it lacks (tools/setup.sh), then hands over to CMake.
#   make              build build/apsis
#   make run          play
#   make test         run the tests; ONLY=regex picks some
#   make web          build the site in build/web/site
#   make serve        serve it to this machine; PORT=N picks the port
#   make test-web     test the WebAssembly build against the native one, and in Chromium
#   make playthrough  play by script; SCENARIO=name picks what, and SEED=N the system
#   make gallery      draw a contact sheet of 12 star systems; ROWS=N and SEED=N pick others
#   make bench        time the engine beside its peers
#   make lint         formatting, static analysis and include direction
#   make format       apply the formatting
#   make fresh-test   try `make run` and `make test` on a minimal Debian (needs root)

BUILD ?= build
OPTIONS ?=
ONLY ?= .
SCENARIO ?= career
SEED ?= 1
ROWS ?= 12
PORT ?= 8080
# Warnings and errors go to standard error; the rest is chatter.
CONFIGURE = cmake -S . -GNinja $(OPTIONS) >/dev/null

.PHONY: all run test web-engine web serve test-web playthrough gallery bench lint format fresh-test clean
.SILENT:
.NOTPARALLEL:

all:
	tools/setup.sh play
	$(CONFIGURE) -B $(BUILD)
	cmake --build $(BUILD) --target apsis

run: all
	if [ -n "$$DISPLAY$$WAYLAND_DISPLAY" ]; then \
	    $(BUILD)/apsis; \
	else \
	    echo "There is no display to play on, so here is a short tour in pictures."; \
	    tools/tour.sh $(BUILD); \
	fi

test:
	tools/setup.sh play test
	$(CONFIGURE) -B $(BUILD) -DAPSIS_TESTS=ON
	cmake --build $(BUILD)
	cd $(BUILD) && ctest --output-on-failure --no-tests=error -j "$$(nproc)" -R '$(ONLY)'

web-engine: all
	tools/setup.sh web
	emcmake $(CONFIGURE) -B $(BUILD)/web
	cmake --build $(BUILD)/web --target apsis

web: web-engine
	cmake --build $(BUILD)/web --target apsis-threads
	node web/build.js $(BUILD)

serve: web
	node web/serve.js $(BUILD)/web/site $(PORT)

test-web: web-engine
	tools/setup.sh browser
	node web/build.js $(BUILD)
	APSIS_BUILD=$(BUILD) node --test tests/web/*.js

playthrough:
	tools/setup.sh play test
	$(CONFIGURE) -B $(BUILD) -DAPSIS_TESTS=ON
	cmake --build $(BUILD) --target test_play_playthrough
	$(BUILD)/tests/test_play_playthrough $(SCENARIO) $(SEED)

gallery: all
	$(BUILD)/apsis gallery solar --seed $(SEED) --rows $(ROWS) --quality high -o $(BUILD)/gallery.png
	echo "The contact sheet is $(BUILD)/gallery.png"

bench: all
	tools/setup.sh bench
	bench/run.sh

lint:
	tools/setup.sh play test lint bench
	$(CONFIGURE) -B $(BUILD)/lint -DAPSIS_TESTS=ON
	tools/lint.sh $(BUILD)/lint

format:
	tools/setup.sh lint
	git ls-files -z -co --exclude-standard '*.c' '*.h' '*.cpp' '*.js' ':!tests/data' | xargs -0 clang-format -i

fresh-test:
	tools/setup.sh fresh
	tools/fresh_test.sh

clean:
	cmake --build $(BUILD) --target clean
