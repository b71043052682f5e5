PYTHON ?= python3
BIN := .venv/bin
READY := .venv/ready
LOWEST := .venv/lowest

LAYOUT := ENGINE PAPER HEADER PAGES OUT HALF NO_NOTES LARGE_PRINT SIMPLEX SCANNABLE
WORDING := TITLE PRINTOUT CHOICES TEMPLATES
CLASS := VERSIONS ROSTER NAME_COLUMN SAME NEW CLASS_NAME REDRAW DATA X Y ABOUT SHUFFLE SAME_STORY REFERENCE
SHEET := SEED COURSE SKIP ONLY QUESTIONS MINUTES $(WORDING) $(CLASS) $(LAYOUT)
SWITCHES := HALF NO_NOTES LARGE_PRINT SIMPLEX SCANNABLE SHUFFLE SAME_STORY REFERENCE \
	NO_BROWSER SHORTCUT JSON SHOW_VALUES WATCH RESTORE OVERWRITE
# Any one of these names a saved build.
SAVED := BUILD CODE RECORD

# What each target passes on as options, and what else it takes.
options.worksheet := UNIT PART $(SHEET)
options.quiz := UNIT PART $(SHEET)
options.exam := UNIT PART $(SHEET)
options.build := $(SHEET)
others.build := FILE $(SAVED)
options.edit := REPLACE STORY ADD REMOVE MOVE POINTS $(WORDING) $(CLASS) $(LAYOUT)
others.edit := $(SAVED)
options.preview := SEED COURSE $(WORDING) $(LAYOUT) SHOW_VALUES WATCH
others.preview := ID FILE SET
options.list := UNIT PART TEMPLATES JSON
options.history := JSON
options.key := TO OUT ENGINE
others.key := $(SAVED)
options.reprint := COPY $(LAYOUT)
others.reprint := $(SAVED)
options.mark := EDITION OVERRULE SAME NEW SAT CREDIT NO_CREDIT RESTORE GRADEBOOK COLUMN OUT_OF \
	OVERWRITE ENGINE
others.mark := $(SAVED) FILE FILES
options.retake := BELOW SEED TITLE $(LAYOUT)
others.retake := $(SAVED)
options.import := OUT
others.import := FILE
options.app := PORT NO_BROWSER SHORTCUT
others.app := FOLDER
options.check := SEEDS TEMPLATES ENGINE
others.check := FILE ID
options.audit := SEEDS

# A variable that no goal takes would be ignored in silence, and the wrong paper printed.
TAKEN := $(sort $(foreach goal,$(MAKECMDGOALS),$(options.$(goal)) $(others.$(goal))))
TYPED := $(foreach name,$(.VARIABLES),$(if $(findstring command,$(origin $(name))),$(name)))
ifneq ($(filter-out PYTHON $(TAKEN),$(TYPED)),)
$(error make $(MAKECMDGOALS) does not take $(filter-out PYTHON $(TAKEN),$(TYPED)). It takes $(or $(TAKEN),no variables))
endif

# Values reach the command through the environment, unexpanded, so a title such as
# "Costs $5; it's due" is never read by make or by the shell.
MAKEOVERRIDES :=
unexport $(TAKEN)
$(foreach name,$(TAKEN),$(eval export STATSHEET_$(name) := $$(value $(name))))

ON := 1 y Y yes Yes YES on On ON true True TRUE
OFF := 0 n N no No NO off Off OFF false False FALSE
off.NO_NOTES := --notes
off.SIMPLEX := --duplex
flag = --$(shell echo $1 | tr A-Z_ a-z-)
off = $(if $(filter $1,$(LAYOUT) $(CLASS)),$(or $(off.$1),$(call flag,NO_$1)))
switch = $(if $(filter $(ON),$(value $1)),$(call flag,$1),$(if $(filter $(OFF),$(value $1)),$(call off,$1),$(error $1 is on or off. Write $1=1 or $1=0)))
option = $(if $(filter $1,$(SWITCHES)),$(call switch,$1),"$(call flag,$1)=$$STATSHEET_$1")
given = $(strip $(foreach name,$1,$(if $(value $(name)),$(name))))
one = $(if $(word 2,$1),$(error Give only one of $1),$(if $1,-- "$$STATSHEET_$1"))
operand = $(call one,$(call given,$1))
OPTIONS = $(foreach name,$(call given,$(options.$@)),$(call option,$(name)))

.PHONY: help app worksheet quiz exam build edit history preview list key reprint mark retake import \
	check test lint lowest wheels audit bench docs

help:
	@sed -n 's/^## \{0,1\}//p' Makefile

## make app                         pick, preview, print and mark in the browser
app: $(READY)
	@$(BIN)/statsheet app $(OPTIONS) $(call operand,FOLDER)

##
## make worksheet PART=3 SEED=42    a worksheet and its key (or DATA=file.csv X=.. Y=..)
## make quiz PART=3 VERSIONS=4      an exit quiz (or ROSTER=class.csv)
## make exam                        the final exam (PART=8,9 for other parts)
## make build FILE=quiz.yaml        a quiz of your own choosing (BUILD=.. for new numbers)
## make edit BUILD=.. REMOVE=3      change a saved build (REDRAW=B:3 REPLACE=3=ID STORY=3=ID
##                                  ADD=ID MOVE=5:1 POINTS=3=4 ROSTER VERSIONS; commas for several)
## make reprint CODE=K7QM-2XPD      print a build again (COPY=B for one copy)
## make retake BUILD=..             new numbers on what each student missed (BELOW=70)
## make history                     past builds
## make list                        the templates (PART=3 for one part)
## make import FILE=old-test.txt    turn pasted questions into templates and a quiz file
## make check FILE=mine.yaml        try a template, or the whole bank, over many seeds
worksheet quiz exam build edit reprint retake history list import check: $(READY)
	@$(BIN)/statsheet $@ $(OPTIONS) $(call operand,$(others.$@))

## make key TO=xlsx                 export the latest build, or BUILD=.. (docs/exports.md)
key: $(READY)
	@$(BIN)/statsheet export $(if $(value TO),,--to=xlsx) $(OPTIONS) $(call operand,$(SAVED))

## make mark BUILD=.. FILE=scan.pdf mark answers or scans (FILES="a.pdf b.xlsx" for several;
##                                  CREDIT NO_CREDIT OVERRULE SAT EDITION RESTORE
##                                  GRADEBOOK COLUMN OUT_OF OVERWRITE: see docs/marking.md)
mark: $(READY)
	@$(BIN)/statsheet mark $(OPTIONS) $(or $(call operand,$(SAVED)),$(error Name the quiz with BUILD=)) \
		$(if $(value FILE),"$$STATSHEET_FILE") $$STATSHEET_FILES

## make preview ID=residual-sign    one question (SET="a=15 b=4" pins values)
preview: $(READY)
	@set -f; $(BIN)/statsheet preview $(OPTIONS) $(call operand,ID FILE) $$STATSHEET_SET

##
## BUILD is a build's folder, its record or a footer's code.
## UNIT=NAME picks the unit for worksheet, quiz, exam and list: several with commas, or all.
## Options: SEED TITLE HEADER COURSE PAPER PAGES ENGINE OUT SKIP ONLY QUESTIONS MINUTES TEMPLATES
##          VERSIONS ROSTER NAME_COLUMN SAME NEW CLASS_NAME REDRAW PRINTOUT CHOICES DATA X Y ABOUT
## Switches, 1 or 0: SHUFFLE SAME_STORY SIMPLEX LARGE_PRINT HALF NO_NOTES REFERENCE SCANNABLE
##
## make test                        the tests
test: $(READY)-test
	$(BIN)/pytest -q -n auto

## make lint                        ruff, mypy and the layers
lint: $(READY)-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

## make lowest                      the tests, at the lowest versions that pyproject.toml allows
lowest: $(LOWEST)/ready
	$(LOWEST)/bin/pytest -q -n auto

## make wheels                      show that Windows and macOS need no compiler
wheels: $(READY)
	$(BIN)/python .ci/wheels.py

## make audit                       solve every template on 1,000 seeds; simulate classes and terms
audit: $(READY)-test
	$(BIN)/statsheet check $(or $(OPTIONS),--seeds=1000)
	$(BIN)/python -m tests.audit $(or $(OPTIONS),--seeds=1000)
	$(BIN)/python -m tests.own_data.simulation
	$(BIN)/python -m tests.scans.simulation
	$(BIN)/python -m tests.term

## make bench                       speed and memory, against their targets
bench: $(READY)-test
	@missed=0; for each in speed app scans; do $(BIN)/python -m benchmarks.$$each || missed=1; done; \
		exit $$missed

## make docs                        write the generated pages and pictures again
docs: $(READY)-test
	$(BIN)/python -m docs.generate
	$(BIN)/python -m docs.screenshot

$(READY): pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Statsheet needs Python 3.11 or later. Name one with PYTHON=.")'
	@echo "Setting up .venv. This takes a minute or two, once." >&2
	@test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable . >&2
	@$(BIN)/python -m compileall -q generator
	@touch $@

$(READY)-%: $(READY)
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[$*]' >&2
	@touch $@

$(LOWEST)/ready: pyproject.toml
	@$(PYTHON) -m venv --clear $(LOWEST)
	@$(PYTHON) .ci/lowest.py > $(LOWEST)/constraints.txt
	@$(LOWEST)/bin/python -m pip install --quiet --disable-pip-version-check \
		--constraint $(LOWEST)/constraints.txt --editable '.[test]' >&2
	@touch $@
