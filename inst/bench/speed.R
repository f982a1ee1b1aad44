# All the comparisons of speed with the peers, in one run.
for (part in c("kernels", "ppc", "cv", "fit")) {
  source(sprintf("inst/bench/speed_%s.R", part), local = new.env())
}
