#!/usr/bin/env bash
# R CMD check --as-cran, offline. Any error, warning or note fails.
set -euo pipefail
package=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
R CMD build "$package"
# conda-forge builds its R with this flag; the package does not set it.
export _R_CHECK_COMPILATION_FLAGS_KNOWN_=-march=nocona
# The usual 5 seconds for an example would measure the load on the machine.
export _R_CHECK_EXAMPLE_TIMING_THRESHOLD_=20
# These two checks need the network.
_R_CHECK_CRAN_INCOMING_REMOTE_=false _R_CHECK_SYSTEM_CLOCK_=false \
  R CMD check --as-cran --no-manual netgof_*.tar.gz ||
  { tail -n 60 netgof.Rcheck/tests/*.fail; exit 1; }
grep '^\[ FAIL' netgof.Rcheck/tests/testthat.Rout | tail -n 1
grep -q '^Status: OK' netgof.Rcheck/00check.log
