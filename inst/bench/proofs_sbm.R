# The long form of the SBM samplers' tests: a few minutes.
source("inst/bench/common.R")
proofs <- new.env(parent = asNamespace("netgof"))
sys.source("tests/testthat/helper-sbm.R", proofs)
set.seed(1)

# Posterior means against enumeration, on 7 nodes, or against importance
# sampling for the degree-corrected model, on 5. `gap` is the largest error,
# and `z` the largest in standard errors, over 40 to 110 quantities.
cases <- merge(
  data.frame(model = c("plain", "plain", "mutual", "degree", "degree"),
             directed = c(FALSE, TRUE, TRUE, FALSE, TRUE),
             n = c(7, 7, 7, 5, 5)),
  data.frame(alpha = c(Inf, 0.8))
)
gaps <- do.call(Map, c(proofs$sbm_gaps, cases, draws = 100000))
save_table(do.call(rbind, gaps), "proofs_sbm")

# Kolmogorov-Smirnov p-values of the ranks of the truth, over 1,000 networks.
directed <- c(FALSE, TRUE)
p_values <- sapply(directed, proofs$sbm_calibration, networks = 1000, n = 20,
                   thin = 30)
save_table(data.frame(directed, t(p_values)), "proofs_sbm_calibration")
