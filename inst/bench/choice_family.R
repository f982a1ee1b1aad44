# How often best_model() names the family that generated a network. The
# argument, if given, is the number of networks for each family and size.
source("inst/bench/common.R")

networks <- as.integer(c(commandArgs(trailingOnly = TRUE), 50)[1])

generators <- list(
  sbm = function(n) simulate_sbm(n, matrix(0.05, 3, 3) + diag(0.45, 3)),
  mmsbm = function(n) {
    simulate_mmsbm(n, matrix(0.02, 3, 3) + diag(0.78, 3), alpha = 0.3)
  },
  lsm = function(n) {
    angle <- 2 * pi * (seq_len(n) %% 3) / 3
    centres <- 2 * cbind(cos(angle), sin(angle))
    simulate_lsm(n, 1.5, positions = centres + rnorm(2 * n, sd = 0.8))
  }
)

count_choices <- function(family, n) {
  chosen <- vapply(seq_len(networks), function(replicate) {
    set.seed(1000 * n + replicate)
    net <- generators[[family]](n)
    best_model(cv_risk(net, c(SBM(3), MMSBM(3), LSM(2)), loss = "log"))$family
  }, character(1))
  counts <- table(factor(chosen, names(generators)))
  names(counts) <- paste0("chose_", names(counts))
  data.frame(truth = family, n = n, networks = networks, as.list(counts))
}

grid <- expand.grid(family = names(generators), n = c(60, 150),
                    stringsAsFactors = FALSE)
save_table(do.call(rbind, Map(count_choices, grid$family, grid$n)),
           "choice_family")
