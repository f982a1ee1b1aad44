# The long form of the SBM samplers' tests: about five minutes.
source("inst/bench/common.R")
proofs <- new.env(parent = asNamespace("netgof"))
sys.source("tests/testthat/helper-sbm.R", proofs)
set.seed(1)

# Posterior means against enumeration, on 7 nodes, or against importance
# sampling for the degree-corrected model, on 6. `gap` is the largest error,
# and `z` the largest in standard errors, over 60 to 110 quantities.
cases <- merge(proofs$sbm_cases(), data.frame(alpha = c(Inf, 0.8)))
gaps <- do.call(mapply, c(proofs$sbm_case_gap, cases, draws = 100000, n = 7,
                          USE.NAMES = FALSE))
save_table(data.frame(cases, t(gaps)), "proofs_sbm")

# Kolmogorov-Smirnov p-values of the ranks of the truth, over 1,000 networks.
directed <- c(FALSE, TRUE)
p_values <- sapply(directed, proofs$sbm_calibration, networks = 1000, n = 20,
                   thin = 30)
save_table(data.frame(directed, t(p_values)), "proofs_sbm_calibration")
