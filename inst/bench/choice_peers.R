# The peers' choices of k on the planted grid. choice_k.R reads them.
source("inst/bench/common.R")
grid <- new.env()
source("inst/bench/planted_grid.R", grid)

# Among plain block models, by each of ECV's two losses. It needs symmetry.
ecv_choice <- function(y, directed) {
  if (directed) return(c(ecv_l2 = NA, ecv_deviance = NA))
  ecv <- randnet::ECV.block(y, grid$largest_k)
  c(ecv_l2 = which.min(ecv$l2), ecv_deviance = which.min(ecv$dev))
}

icl_choice <- function(y, directed) {
  model <- blockmodels::BM_bernoulli(
    if (directed) "SBM" else "SBM_sym", y, verbosity = 0, plotting = "",
    explore_min = grid$largest_k, explore_max = grid$largest_k, ncores = 1
  )
  utils::capture.output(model$estimate())
  c(icl = which.max(model$ICL))
}

chosen <- grid$over_grid(function(y, cell) {
  c(ecv_choice(y, cell$directed), icl_choice(y, cell$directed))
})
save_table(chosen, "choice_peers")
