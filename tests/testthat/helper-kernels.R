with_baseline_kernels <- function(code) {
  netgof:::allow_vector_path_cpp(FALSE)
  on.exit(netgof:::allow_vector_path_cpp(TRUE))
  code
}

# Calls `check()` on the kernels chosen for this CPU, then on the baseline.
on_both_kernel_paths <- function(check) {
  check()
  with_baseline_kernels(check())
}
