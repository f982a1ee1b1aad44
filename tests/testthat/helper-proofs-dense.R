# Proofs of the Hamiltonian sampler. inst/bench/proofs_dense.R runs them long.

quiet_control <- list(threads = 1, report = function(...) NULL)

probe_density <- function(case, x = numeric()) {
  netgof:::density_cpp(case$net, case$spec, x, 1, 1:2, quiet_control)
}

proof_models <- function(n) {
  tight <- list(intercept_var = 2, position_var = 1, position_df = 5,
                centre_var = 2, effect_var = 0.5, effect_df = 5, mutual_var = 2)
  wave <- ~ edgecov(outer(1:n, 1:n, function(i, j) sin(i + 2 * j)))
  lsm <- function(...) LSM(..., prior = tight)
  list(
    "LSM(1)" = list(lsm(1), FALSE),
    "LSM(2), directed" = list(lsm(2), TRUE),
    "LSM(2, clusters = 2)" = list(lsm(2, clusters = 2), FALSE),
    "LSM(2, degree)" = list(lsm(2, degree = TRUE), FALSE),
    "LSM(2, degree, mutual, covariate), directed" = list(
      lsm(2, degree = TRUE, mutual = TRUE, covariates = wave), TRUE
    ),
    "MMSBM(3)" = list(MMSBM(3, prior = c(1, 2)), FALSE),
    "MMSBM(2, uneven alpha), directed" =
      list(MMSBM(2, alpha = c(0.15, 1.2), prior = c(0.6, 1)), TRUE)
  )
}

# Two cliques with a few unobserved dyads and, if directed, a few stray ties.
proof_net <- function(n, directed) {
  side <- 1:n > n / 2
  y <- 1 * outer(side, side, "==")
  y[2, n - 1] <- y[n - 1, 2] <- NA
  stray <- cbind(c(2, 3, n, n - 1), c(1, 1, n - 1, 3))
  if (directed) y[stray] <- c(0, NA, NA, 1)
  diag(y) <- 0
  as_net(y, directed = directed)
}

# One chain. Trajectories would hide a fault in the other moves, so under
# "jumps" they leave positions and memberships alone. "tempered" has 3 rungs.
proof_chain <- function(case, draws, moves = "all", warmup = 200) {
  run <- function(draws, previous) {
    netgof:::fit_cpp(case$net, case$spec, 1, draws, warmup, previous,
                     netgof:::new_seed(), quiet_control)
  }
  fit <- run(1, NULL)
  spec <- case$spec
  if (moves == "jumps") {
    width <- ceiling(case$n / 8) * 8
    frozen <- if (spec$family == "lsm") {
      2 + spec$degree * (1 + case$net$directed) + 8 + seq_len(spec$d * width)
    } else {
      1 + seq_len(spec$k * width)
    }
    fit$run$states[[1]][frozen] <- 0
  }
  if (moves == "tempered") {
    fit$run$states <- rep(fit$run$states, 3)
    fit$run$rungs <- 3L
  }
  bytes <- run(draws - 1, fit)$draws$values
  values <- readBin(bytes, "double", length(bytes) / 4, size = 4)
  reference_quantities(case, reference_fields(case, values))
}

# Posterior means, and their errors, by weighting draws from the prior.
weighted_prior <- function(case, size) {
  quantities <- reference_quantities(case, reference_prior(case, size))
  weights <- exp(quantities[, "log_lik"]) / sum(exp(quantities[, "log_lik"]))
  mean <- colSums(quantities * weights)
  terms <- sweep(quantities, 2, mean) * weights
  list(mean = mean, se = sqrt(colSums(terms^2)))
}

# The largest standardised gap between a chain's means and those.
largest_gap <- function(chain, exact) {
  size <- nrow(chain) / 50
  batches <- rowsum(chain, rep(1:50, each = size)) / size
  se <- sqrt(apply(batches, 2, var) / 50 + exact$se^2 + 1e-12)
  max(abs(colMeans(chain) - exact$mean) / se)
}

# Simulation-based calibration (Talts et al. 2018): the smallest p-value, times
# their number, for the mean and the spread of the true values' ranks.
calibration_p <- function(model, n, directed, replicates, moves) {
  case <- reference_case(model, proof_net(n, directed))
  hidden <- is.na(as.matrix(case$net))
  ranks <- replicate(replicates, {
    truth <- reference_prior(case, 1)
    chances <- do.call(rbind, reference_outcomes(case, truth))
    outcome <- apply(chances, 2, function(p) sample.int(4, 1, prob = p))
    y <- back <- matrix(0, n, n)
    y[upper.tri(y)] <- outcome %in% c(2, 4)
    back[upper.tri(y)] <- outcome %in% c(3, 4)
    y <- replace(y + t(back), hidden, NA)
    case$net <- suppressMessages(as_net(y, directed = directed))
    chain <- proof_chain(case, if (moves == "jumps") 1000 else 200, moves, 100)
    rowMeans(t(chain) < c(reference_quantities(case, truth)))
  })
  z <- c(rowMeans(ranks - 1 / 2) * sqrt(12),
         rowMeans(abs(ranks - 1 / 2) - 1 / 4) * sqrt(48)) * sqrt(replicates)
  min(1, 2 * pnorm(-max(abs(z))) * length(z))
}
