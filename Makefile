PYTHON ?= python3
BIN := .venv/bin
READY := .venv/ready

# Values reach the command through the environment, unexpanded, so a title such as
# "Costs $5; it's due" is never read by make or by the shell.
VALUES := PART SEED ENGINE PAPER TITLE OUT COURSE SKIP ONLY QUESTIONS MINUTES VERSIONS ROSTER \
	NAME_COLUMN REDRAW TEMPLATES DATA X Y FILE ID SET RECORD TO CODE COPY SEEDS
MAKEOVERRIDES :=
unexport $(VALUES)
$(foreach name,$(VALUES),$(eval export STATSHEET_$(name) := $$(value $(name))))

flags = $(foreach name,$1,$(if $(value $(name)),"--$(shell echo $(name) | tr A-Z_ a-z-)=$$STATSHEET_$(name)"))
switch = $(if $(filter-out 0 no false,$(value $1)),$2)
operand = $(if $(value $1),-- "$$STATSHEET_$1")

PAGE = $(call flags,SEED ENGINE PAPER TITLE OUT COURSE TEMPLATES) $(call switch,LARGE_PRINT,--large-print)
SHEET = $(PAGE) $(call flags,SKIP ONLY QUESTIONS MINUTES VERSIONS ROSTER NAME_COLUMN REDRAW) \
	$(call switch,SHUFFLE,--shuffle) $(call switch,SIMPLEX,--simplex)

.PHONY: help worksheet quiz exam build preview list key reprint check test lint audit bench docs

help:
	@sed -n 's/^## \{0,1\}//p' Makefile

## make worksheet PART=3 SEED=42    a worksheet and its key (or DATA=file.csv X=.. Y=..)
worksheet: $(READY)
	@$(BIN)/statsheet worksheet $(call flags,PART DATA X Y) $(SHEET)

## make quiz PART=3 VERSIONS=4      an exit quiz (or ROSTER=class.csv)
quiz: $(READY)
	@$(BIN)/statsheet quiz $(call flags,PART) $(SHEET)

## make exam                        the final exam
exam: $(READY)
	@$(BIN)/statsheet exam $(SHEET)

## make build FILE=quiz.yaml        a quiz of your own choosing
build: $(READY)
	@$(BIN)/statsheet build $(SHEET) $(call operand,FILE)

## make preview ID=residual-sign    one question (SET="a=15 b=4" pins values)
preview: $(READY)
	@set -f; $(BIN)/statsheet preview $(PAGE) $(call operand,ID) $$STATSHEET_SET

## make list                        the templates (PART=3 for one part)
list: $(READY)
	@$(BIN)/statsheet list $(call flags,PART TEMPLATES)

## make key TO=xlsx                 export the latest build, or RECORD=output/..
##                                  (csv, xlsx, json, zipgrade, tex, canvas, moodle, docx)
key: $(READY)
	@$(BIN)/statsheet export $(or $(call flags,TO),--to=xlsx) $(call flags,OUT) $(call operand,RECORD)

## make reprint CODE=K7QM-2XPD      print a build again (COPY=B for one copy)
reprint: $(READY)
	@$(BIN)/statsheet reprint $(call flags,COPY OUT ENGINE) $(call switch,LARGE_PRINT,--large-print) \
		$(or $(call operand,CODE),$(call operand,RECORD))

## make check FILE=mine.yaml        try a template, or the whole bank, over many seeds
check: $(READY)
	@$(BIN)/statsheet check $(call flags,SEEDS TEMPLATES) $(call operand,FILE)

##
## Options: SEED TITLE COURSE PAPER ENGINE OUT SKIP ONLY QUESTIONS MINUTES TEMPLATES VERSIONS
##          ROSTER NAME_COLUMN REDRAW, and SHUFFLE=1 SIMPLEX=1 LARGE_PRINT=1
##
## make test                        the tests
test: $(READY)-test
	$(BIN)/pytest -q -n auto

## make lint                        ruff and mypy
lint: $(READY)-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

## make audit                       check and solve every template on 1,000 seeds
audit: $(READY)-test
	$(BIN)/statsheet check $(or $(call flags,SEEDS),--seeds=1000)
	$(BIN)/python -m tests.audit $(or $(call flags,SEEDS),--seeds=1000)

## make bench                       speed and memory, against their targets
bench: $(READY)
	$(BIN)/python benchmarks/speed.py

## make docs                        write the generated pages and pictures again
docs: $(READY)-test
	$(BIN)/python -m docs.generate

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
