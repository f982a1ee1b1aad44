# A right sampler's 3,000 gaps all stay under 5 standard errors 99 times in 100.
# The gaps themselves are bounded too, as a stuck chain has large errors.
expect_exact <- function(gaps, bound) {
  expect_identical(gaps$move[!(gaps$z < 5 & gaps$gap < bound)], character())
}

sbm_variants <- list(SBM(3), SBM(3, degree = TRUE), SBM(3, mutual = TRUE))

chain_agreement <- function(fit, truth) {
  last <- stored_labels(fit)[, nrow(fit$log_lik) * seq_len(fit$chains)]
  apply(last, 2, block_agreement, truth)
}

test_that("each move of the plain SBM matches enumeration", {
  set.seed(1)
  for (directed in c(FALSE, TRUE)) {
    expect_exact(sbm_gaps("plain", directed, Inf, 15000, 6), 0.04)
    with_baseline_kernels(
      expect_exact(sbm_gaps("plain", directed, 0.8, 15000, 6), 0.04)
    )
  }
})

test_that("each move of the mutual SBM matches enumeration", {
  set.seed(2)
  expect_exact(sbm_gaps("mutual", TRUE, 0.8, 20000, 6), 0.05)
})

test_that("each move of the degree-corrected SBM matches importance sampling", {
  set.seed(3)
  expect_exact(sbm_gaps("degree", FALSE, 0.8, 10000, 5), 0.1)
  expect_exact(sbm_gaps("degree", TRUE, Inf, 15000, 5), 0.1)
})

test_that("the degree-corrected SBM is calibrated", {
  set.seed(4)
  for (directed in c(FALSE, TRUE)) {
    expect_gt(min(sbm_calibration(120, 12, directed, 10)), 0.001)
  }
})

test_that("the log-likelihood is that of the observed dyads given the draw", {
  set.seed(5)
  specs <- list(sbm_spec(3), sbm_spec(3, degree = TRUE), sbm_spec(1))
  for (directed in c(FALSE, TRUE)) {
    for (spec in c(specs, if (directed) list(sbm_spec(3, mutual = TRUE)))) {
      for (gaps in c(FALSE, TRUE)) {
        y <- sbm_toy(8, directed, gaps)
        run <- sbm_run(y, directed, spec, 50)
        expect_equal(run$log_lik, sbm_log_lik(run, spec, y, directed),
                     tolerance = 1e-4)
      }
    }
  }
})

test_that("every chain finds planted blocks, from either kind of start", {
  set.seed(6)
  ring <- diag(4)[, c(2:4, 1)]
  patterns <- list(0.01 + 0.15 * diag(6), 0.1 - 0.09 * diag(2),
                   0.01 + 0.1 * ring)
  for (pattern in patterns) {
    net <- simulate_sbm(600, pattern)
    fit <- quick_fit(net, SBM(nrow(pattern)), draws = 5)
    expect_gt(min(chain_agreement(fit, net$truth$blocks)), 0.97)
  }
})

test_that("degree correction finds blocks that hubs hide", {
  set.seed(7)
  net <- simulate_sbm(300, 0.03 + 0.1 * diag(2),
                      degree = sample(c(0.4, 2.5), 300, TRUE, c(2, 1)))
  found <- function(model) {
    chain_agreement(quick_fit(net, model, draws = 5), net$truth$blocks)
  }
  expect_gt(min(found(SBM(2, degree = TRUE))), 0.85)
  expect_lt(max(found(SBM(2))), 0.7)
})

test_that("blocks that differ only in returned ties are found", {
  set.seed(8)
  net <- simulate_sbm(100, matrix(0.3, 2, 2), mutual = 0.02 + 0.26 * diag(2))
  fit <- quick_fit(net, SBM(2, mutual = TRUE), draws = 5)
  expect_gt(min(chain_agreement(fit, net$truth$blocks)), 0.97)
})

test_that("chains jump between modes that no other move connects", {
  # Three equal cliques in two blocks: each pair shares a block a third of the
  # time.
  set.seed(9)
  y <- kronecker(diag(3), matrix(1, 12, 12)) - diag(36)
  together <- function(moves) {
    z <- sbm_run(y, FALSE, sbm_spec(2, moves = moves), 3000)$z
    colMeans(z[, c(1, 13, 25)] == z[, c(13, 25, 1)])
  }
  expect_equal(max(together(c(1, 1, 0, 0))), 1)
  expect_lt(max(abs(together(c(1, 1, 0, 1)) - 1 / 3)), 0.1)
})

test_that("extreme networks and priors give finite draws", {
  for (tie in 0:1) {
    y <- tie * (1 - diag(8))
    y[2, -2] <- NA
    net <- suppressMessages(as_net(y, directed = TRUE))
    for (model in sbm_variants) {
      for (prior in list(c(0.01, 0.01), c(1e6, 0.01), c(0.01, 1e6))) {
        extreme <- SBM(8, prior, 0.01, model$degree, model$mutual)
        fit <- update(quick_fit(net, extreme, draws = 20, chains = 2),
                      draws = 20, threads = 1)
        expect_true(all(is.finite(c(fit$log_lik, stored_values(fit)))))
        expect_true(all(predict(fit) >= 0 & predict(fit) <= 1, na.rm = TRUE))
      }
    }
  }
})

test_that("a damaged chain state is refused", {
  for (model in sbm_variants) {
    fit <- quick_fit(monks, model, draws = 5, chains = 1)
    state <- fit$run$states[[1]]
    damages <- list(state[-1], replace(state, 1, -1), replace(state, 2, NaN),
                    replace(state, length(state), 3))
    for (damaged in damages) {
      fit$run$states[[1]] <- damaged
      expect_error(update(fit, draws = 5), "damaged")
    }
  }
})

test_that("each dyad is simulated with its own chance", {
  set.seed(10)
  dyads <- sbm_dyads(8, TRUE)
  for (directed in c(FALSE, TRUE)) {
    for (model in sbm_variants[seq_len(2 + directed)]) {
      net <- as_net(sbm_toy(8, directed, FALSE), directed = directed)
      fit <- quick_fit(net, model, draws = 1, chains = 1)
      run <- list(values = t(stored_values(fit))[c(1, 1), ],
                  z = t(stored_labels(fit))[c(1, 1), ])
      p <- sbm_chances(run, fit$spec, dyads, directed)[1, ]
      expect_equal(predict(fit)[dyads], p, tolerance = 1e-5)
      y <- vapply(simulate(fit, 1500), as.matrix, diag(8))
      counts <- apply(y, 1:2, sum)[dyads]
      if (model$mutual) {
        counts <- c(counts, apply(y * aperm(y, c(2, 1, 3)), 1:2, sum)[dyads])
        p <- c(p, sbm_entries(run, 3, dyads, 2)[1, ])
      }
      expect_true(all(counts >= qbinom(1e-6, 1500, p) &
                        counts <= qbinom(1 - 1e-6, 1500, p)))
    }
  }
})
