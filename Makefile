# `make help` lists each target that has a `##` comment.

PREFIX ?= /usr/local
# Further flags for every `swift build` and `swift test`.
SWIFT_FLAGS ?=

# Some shells leave the tilde of PREFIX=~/.local as it is.
INSTALL_PREFIX := $(patsubst ~/%,$(HOME)/%,$(PREFIX))
GALLEY := .build/release/galley
DEMO := out/demo
SWIFT_SOURCES := Package.swift Sources Tests

# Tests need neither debug information nor an index, and their pixel loops in C are slow unless optimised.
DEBUG_FLAGS := -debug-info-format none --disable-index-store -Xcc -O2 $(SWIFT_FLAGS)
RELEASE_FLAGS := -c release -debug-info-format none $(SWIFT_FLAGS)
ifeq ($(shell uname),Linux)
  # With Swift's libraries inside it, galley runs where there is no toolchain, and starts sooner.
  RELEASE_FLAGS += --static-swift-stdlib
  DEBUG_FLAGS += $(if $(shell command -v ld.lld),-Xswiftc -use-ld=lld)
endif

# Swift's crash reporter can hang when a thread traps.
export SWIFT_BACKTRACE ?= enable=no

.DEFAULT_GOAL := help
.NOTPARALLEL:
.PHONY: help setup build demo test lint format command-reference install uninstall dist clean

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-18s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

setup: ## Install the system libraries and fonts that are missing
	@Scripts/setup

build: setup ## Build .build/release/galley
	swift build $(RELEASE_FLAGS) --product galley

demo: build ## Draw every spec in Specs/ into out/demo
	@rm -rf $(DEMO)
	$(GALLEY) render Specs --format png,svg -o $(DEMO)
	@echo "The pictures are in $(CURDIR)/$(DEMO)"

test: setup ## Run the tests; FILTER=name runs some of them
	swift test $(DEBUG_FLAGS) $(if $(FILTER),--filter '$(FILTER)')

lint: ## Check the Swift sources' format and style
	swift format lint --strict --parallel --recursive $(SWIFT_SOURCES)

format: ## Format the Swift sources
	swift format --in-place --parallel --recursive $(SWIFT_SOURCES)

command-reference: setup ## Write docs/commands.md from the table of commands
	GALLEY_WRITE_REFERENCE=1 swift test $(DEBUG_FLAGS) --filter thePageListsEveryCommandAndOption

install: build ## Install galley and its completions under PREFIX (/usr/local)
	@Scripts/install $(GALLEY) "$(DESTDIR)$(INSTALL_PREFIX)"
	@echo "Installed $(DESTDIR)$(INSTALL_PREFIX)/bin/galley"

uninstall: ## Remove what install put under PREFIX
	cd "$(DESTDIR)$(INSTALL_PREFIX)" && rm -rf bin/galley share/doc/galley \
		share/bash-completion/completions/galley share/zsh/site-functions/_galley

dist: build ## Pack galley into an archive in dist/
	@Scripts/dist $(GALLEY) dist

clean: ## Remove all that was built or drawn
	rm -rf .build .galley out dist

# Long checks, which `make test` leaves out.

.PHONY: fuzz check-schema
fuzz: setup ## Feed mutated specs and data files to the reader and the solver; SEED and RUNS choose which
	GALLEY_FUZZ_SEED=$(or $(SEED),1) GALLEY_FUZZ_RUNS=$(or $(RUNS),20000) swift test $(DEBUG_FLAGS) --filter FuzzTests

check-schema: build ## Check the JSON Schema against every spec here; needs Python's jsonschema and PyYAML
	Scripts/check-schema $(GALLEY)

.PHONY: spec-reference
spec-reference: setup ## Write docs/spec-reference.md from the table of keys
	GALLEY_WRITE_REFERENCE=1 swift test $(DEBUG_FLAGS) --filter theReferencePageIsUpToDate

.PHONY: peers bench viewers sanitize threads
PEERS := PATH="$(CURDIR)/.build/peers/resvg/bin:$$PATH" .build/peers/python/bin/python3

peers:
	@Scripts/setup-peers

bench: build peers ## Time galley beside its peers; ROWS="screen batch" runs some rows, QUICK=1 smaller ones
	@$(PEERS) Benchmarks/bench.py $(GALLEY) $(ROWS) $(if $(QUICK),--quick)

viewers: build peers ## Compare the SVGs and the PDF, as Chromium, librsvg and Poppler show them, with the PNG
	@$(PEERS) Benchmarks/viewers.py $(GALLEY) out/viewers Specs Benchmarks/specimen.yaml

sanitize: setup ## Run the drawing and parsing tests, with more damaged pictures, under AddressSanitizer
	GALLEY_TEST_ROUNDS=25 ASAN_OPTIONS=detect_leaks=0 swift test --sanitize address --scratch-path .build/sanitize \
		--disable-index-store $(SWIFT_FLAGS) --filter 'GalleyRenderTests|GalleySpecTests'

threads: setup ## Draw with 30 font files on 8 threads, 100 times, and compare the bytes
	GALLEY_TEST_ROUNDS=100 swift test $(DEBUG_FLAGS) --filter thirtyFontFilesOnEightThreads

.PHONY: snapshots drawing-sources check-repeatable check-kill check-libraries check-report check-workflow
snapshots: build ## Record the baselines of Specs/ that changed, and remove the obsolete ones
	$(GALLEY) snapshot record --scale 1
	$(GALLEY) snapshot prune

drawing-sources: ## List the drawing code's files again, after adding or renaming one
	Scripts/drawing-sources > Sources/CDrawingSources/drawing_sources.c

check-repeatable: build ## Record twenty times under different locales, time zones, threads and fonts
	Scripts/check-snapshots $(GALLEY) repeatable

check-kill: build ## Kill `snapshot record` at random moments
	Scripts/check-snapshots $(GALLEY) kill

check-libraries: build .build/conda/pango ## Test baselines with a newer Cairo and Pango; needs micromamba and Pillow
	Scripts/check-snapshots $(GALLEY) libraries .build/conda/pango

check-report: build ## Use the snapshot report in Chromium; needs Python's playwright
	Scripts/check-report $(GALLEY) out/report

check-workflow: .build/conda/actionlint ## Check the workflow in docs/ci.md with actionlint; needs micromamba
	sed -n '/^# .github\/workflows/,/^```/p' docs/ci.md | sed '$$d' | .build/conda/actionlint/bin/actionlint -

.build/conda/%:
	micromamba create --yes --quiet --prefix $(CURDIR)/$@ --channel conda-forge $*

.PHONY: check-export check-install
check-export: setup ## Compile the code exported from every spec and recording, and compare its frames
	Scripts/check-export $(DEBUG_FLAGS)

check-install: setup ## Use install, dist and a dependent package with the checkout gone
	Scripts/check-install $(DEBUG_FLAGS)
