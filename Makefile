# Each target does its own set-up: system packages, a virtual environment in .venv, and build/.

PYTHON ?= python3
JOBS ?= $(shell nproc)
NINJA = cmake --build build --parallel $(JOBS)

.PHONY: demo-failover soak-failover bench-standby postgres build-windows test-windows
.PHONY: demo build test chaos bench bench-full test-aarch64 format generated packages configure clean

demo: configure
	$(NINJA) --target exchange_simulator trade_client
	@echo
	@scripts/demo.sh

demo-failover: configure postgres
	$(NINJA) --target failover_gateway failover_client
	@echo
	@.venv/bin/python scripts/demo_failover.py

build: configure
	$(NINJA)

test: build .venv/dev
	ctest --test-dir build --parallel $(JOBS) --output-on-failure
	.venv/bin/pytest -q -n $(JOBS)

chaos: configure
	$(NINJA) --target chaos_subject
	PYTHONPATH=tests .venv/bin/python -m chaos --jobs $(JOBS) $(FLAGS)

soak-failover: configure postgres .venv/dev
	$(NINJA) --target chaos_subject
	PYTHONPATH=scripts:tests .venv/bin/python -m standby $(FLAGS)

bench-standby: configure postgres
	$(NINJA) --target bench_net echo_acceptor router
	PYTHONPATH=scripts .venv/bin/python benchmarks/takeover.py
	PYTHONPATH=scripts .venv/bin/python benchmarks/replication.py $(FLAGS)

bench: configure
	$(NINJA) --target benchmarks
	.venv/bin/python benchmarks/run.py

bench-full: configure
	$(NINJA) --target benchmarks
	.venv/bin/python benchmarks/run.py --full

test-aarch64: packages .venv/bin/fixgen
	@scripts/packages.sh aarch64
	cmake -S . -B build-aarch64 -G Ninja -DFIXGEN_DEVELOPER=ON -DFIXGEN_ONLY=tests/runtime/codec \
	    -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 \
	    -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++ -DCMAKE_DISABLE_FIND_PACKAGE_fmt=ON
	cmake --build build-aarch64 --parallel $(JOBS) --target codec_tests
	qemu-aarch64 -L /usr/aarch64-linux-gnu build-aarch64/bin/codec_tests

build-windows: .venv/bin/fixgen
	@scripts/windows_setup.sh
	@test -f build-windows/build.ninja || cmake -S . -B build-windows -G Ninja -DFIXGEN_DEVELOPER=ON \
	    -DCMAKE_TOOLCHAIN_FILE=scripts/mingw.cmake
	cmake --build build-windows --parallel $(JOBS) --target windows_programs

# The Linux programs are the peers. Most of these tests wait, so more of them run than there are cores.
test-windows: build-windows configure .venv/dev
	$(NINJA) --target echo_acceptor exchange_simulator journal_probe trade_client
	trap 'scripts/wine.sh --stop' EXIT && trap 'exit 1' INT TERM && scripts/wine.sh --start && \
	    .venv/bin/pytest -q -n 4 --dist loadgroup -m windows tests/windows $(FLAGS)

format: .venv/dev
	@scripts/packages.sh ci
	.venv/bin/ruff format .
	git ls-files '*.cpp' '*.hpp' ':!generated' ':!templates' | xargs clang-format-16 -i

generated: .venv/bin/fixgen
	.venv/bin/fixgen compile dictionaries/example_venue.xml --overlay dictionaries/example_venue.toml \
	    -o generated --namespace venue $(FLAGS)

packages:
	@scripts/packages.sh build

postgres:
	@scripts/packages.sh postgres

.venv/bin/fixgen: pyproject.toml | packages
	$(PYTHON) -m venv .venv
	.venv/bin/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/dev: .venv/bin/fixgen
	.venv/bin/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@

configure: packages .venv/bin/fixgen
	@test -f build/build.ninja || cmake -S . -B build -G Ninja -DFIXGEN_DEVELOPER=ON

clean:
	rm -rf build build-* .venv
