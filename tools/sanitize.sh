#!/usr/bin/env bash
# Runs the tests under GCC's address and undefined-behaviour sanitizers, on
# Linux. Run tools/test.R once first, to install what they need.
set -euo pipefail
cd "$(dirname "$0")/.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
flags="-fsanitize=address,undefined,float-cast-overflow"
cat >"$work/Makevars" <<END
CXX17 = g++ $flags -fno-sanitize-recover=all
CXX17FLAGS = -O1 -g1 -D_GLIBCXX_ASSERTIONS
END
export R_LIBS="$work:$PWD/.library"
R_MAKEVARS_USER="$work/Makevars" MAKEFLAGS="-j$(nproc)" \
  R CMD INSTALL --preclean --clean --no-test-load -l "$work" .
# R itself is not instrumented, so the runtime must load before it. R frees
# little at exit, so leaks are not reported.
LD_PRELOAD="$(g++ -print-file-name=libasan.so) $(g++ -print-file-name=libstdc++.so)" \
  ASAN_OPTIONS=detect_leaks=0 NOT_CRAN=true Rscript -e '
    testthat::test_dir("tests/testthat", package = "netgof",
                       load_package = "installed", reporter = "check")'
