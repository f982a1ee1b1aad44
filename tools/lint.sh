#!/usr/bin/env bash
# Style, static analysis and generated files. Run tools/test.R first: lintr
# looks names up in the installed package.
set -euo pipefail
cd "$(dirname "$0")/.."
export R_LIBS="$PWD/.library${R_LIBS:+:$R_LIBS}"

echo "== generated files"
generated() {
  cat NAMESPACE R/RcppExports.R src/RcppExports.cpp src/Makevars* man/*.Rd | cksum
}
before=$(generated)
Rscript tools/generate.R
if [ "$before" != "$(generated)" ]; then
  echo "Generated files were out of date: commit what tools/generate.R wrote."
  exit 1
fi

echo "== lintr"
Rscript tools/lint.R

echo "== clang-format"
find src \( -name '*.cpp' -o -name '*.h' -o -name '*.inc' \) \
  ! -name RcppExports.cpp -print0 | xargs -0 clang-format --dry-run --Werror

read -ra flags <<<"-std=c++17 -Isrc $(Rscript -e '
  linked <- c("BH", "Rcpp", "RcppEigen", "RcppParallel")
  folders <- vapply(linked, function(x) system.file("include", package = x), "")
  cat(paste("-isystem", c(R.home("include"), folders[nzchar(folders)])))')"
sources() { find src -name '*.cpp' ! -name RcppExports.cpp -print0; }

echo "== compiler warnings"
sources | xargs -0 -n 1 -P "$(nproc)" g++ "${flags[@]}" -O2 -c -o /dev/null \
  -Wall -Wextra -Wpedantic -Wshadow -Wfloat-conversion -Werror

echo "== clang-tidy"
sources | xargs -0 -P "$(nproc)" -I {} clang-tidy --quiet {} -- "${flags[@]}"
