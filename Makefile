# The front door. Each target first installs what it lacks (tools/setup.sh), then hands over to CMake.
#   make              build build/apsis
#   make run          play
#   make test         run the tests; ONLY=regex picks some
#   make install      install, with the site, in PREFIX (/usr/local) under DESTDIR; or uninstall
#   make package      make a .deb and an archive in build/packages
#   make web          build the site in build/web/site
#   make serve        serve it to this machine; PORT=N picks the port
#   make test-web     test the WebAssembly build against the native one, and in Chromium
#   make playthrough  play by script; SCENARIO=name picks what, and SEED=N the system
#   make gallery      draw a contact sheet of 12 star systems; ROWS=N and SEED=N pick others
#   make bench        time the engine beside its peers
#   make fuzz         fuzz each reader of files; READER=name picks one, and SECONDS=N is for each
#   make soak         hours of random input, kills while saving, and each limit under a memory cap
#   make lint         formatting, static analysis and include direction
#   make format       apply the formatting
#   make fresh-test   try `make run` and `make test` on a minimal Debian (needs root)

BUILD ?= build
OPTIONS ?=
ONLY ?= .
SCENARIO ?= career
SEED ?= 1
ROWS ?= 12
READER ?=
SECONDS ?= 600
MINUTES ?= 120
PORT ?= 8080
PREFIX ?= /usr/local
# Not every shell expands the tilde in PREFIX=~/.local.
WHOLE_PREFIX = "$$(realpath -ms "$(subst ~/,$(HOME)/,$(PREFIX))")"
# Under sudo, the checkout's owner builds: their cache has QuickJS, and their files stay theirs.
AS_OWNER = $(if $(filter 0:$(SUDO_USER),$(shell echo "$$(id -u):$$(stat -c %U .)")),runuser -u $(SUDO_USER) --)
# Warnings and errors go to standard error; the rest is chatter.
CONFIGURE = cmake -S . -GNinja $(OPTIONS) >/dev/null

.PHONY: all run test-programs test install uninstall package web-engine web serve test-web
.PHONY: playthrough gallery bench fuzz soak lint format fresh-test clean
MAKEFLAGS += --no-print-directory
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

test-programs:
	tools/setup.sh play test
	$(CONFIGURE) -B $(BUILD) -DAPSIS_TESTS=ON
	cmake --build $(BUILD)

test: test-programs
	cd $(BUILD) && ctest --output-on-failure --no-tests=error -j "$$(nproc)" -R '$(ONLY)'

install:
	$(AS_OWNER) $(MAKE) web
	DESTDIR="$(DESTDIR)" cmake --install $(BUILD) --strip --prefix $(WHOLE_PREFIX)
	rm -f $(BUILD)/install_manifest.txt
	echo "Installed $(DESTDIR)"$(WHOLE_PREFIX)/bin/apsis

uninstall:
	DESTDIR="$(DESTDIR)" cmake -DCMAKE_INSTALL_PREFIX=$(WHOLE_PREFIX) -DMUST_EXIST=ON \
	    -P packaging/uninstall.cmake

package: all
	tools/setup.sh package
	tools/quickjs.sh find >/dev/null || \
	    { echo "A package needs QuickJS. Install it, or micromamba, and try again." >&2; exit 1; }
	$(MAKE) web
	cpack --config $(BUILD)/CPackConfig.cmake >/dev/null
	ls $(BUILD)/packages/apsis*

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

fuzz:
	tools/setup.sh play test fuzz
	$(CONFIGURE) -B $(BUILD)/fuzz -DAPSIS_TESTS=ON -DCMAKE_C_COMPILER=clang \
	    -DAPSIS_SANITIZE=address,undefined,fuzzer-no-link
	cmake --build $(BUILD)/fuzz --target fuzz
	tests/fuzz/run.sh $(BUILD)/fuzz $(SECONDS) $(READER)

soak:
	tools/setup.sh play test
	$(CONFIGURE) -B $(BUILD) -DAPSIS_TESTS=ON
	cmake --build $(BUILD) --target soak kills limits
	for rom in lander bunker solar; do $(BUILD)/tests/fuzz/soak $$rom $(MINUTES) $(SEED) || exit; done
	$(BUILD)/tests/fuzz/kills
	$(BUILD)/tests/fuzz/limits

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
