test_that("draws depend neither on threads nor on the other statistics", {
  for (model in list(SBM(2), MMSBM(2), LSM(2))) {
    set.seed(1)
    fit <- fit_net(monks, model, threads = 1)
    checked <- function(stats, threads) {
      set.seed(2)
      ppc(fit, stats, nsim = 50, threads = threads)
    }
    expect_identical(checked(NULL, 1), checked(NULL, 2))
    noisy <- list(noise = function(net) runif(1), "triadcensus", "distance")
    expect_identical(checked(noisy, 1)$sim.dist, checked(NULL, 1)$sim.dist)
  }
})

test_that("replicates follow the posterior predictive distribution", {
  set.seed(3)
  ties <- ppc(karate, SBM(1), "edges", nsim = 4000)$sim.user
  # Beta-binomial, with twice the variance of a binomial.
  share <- 79 / 563
  expect_equal(mean(ties), 561 * share, tolerance = 0.02)
  expect_equal(var(c(ties)), 561 * share * (1 - share) * 1124 / 564,
               tolerance = 0.12)
})

test_that("a true model is seldom rejected, also with half the dyads hidden", {
  set.seed(4)
  pairs <- which(upper.tri(diag(30)), arr.ind = TRUE)
  for (hidden in c(0, 217)) {
    p <- replicate(40, {
      ties <- simulate_sbm(30, 0.1 + diag(0.4, 2))$ties
      net <- new_net(1:30, FALSE, ties, pairs[sample(435, hidden), ])
      fit <- fit_net(net, SBM(2), chains = 2, draws = 100, threads = 1)
      overall(ppc(fit, nsim = 99, threads = 1))
    })
    expect_lte(sum(p <= 0.05), 2)
  }
})

test_that("two blocks are rejected for three clear ones", {
  set.seed(5)
  p <- replicate(5, {
    net <- simulate_sbm(90, 0.05 + diag(0.45, 3))
    # Which two blocks merge is arbitrary, so chains may disagree.
    fit <- suppressWarnings(fit_net(net, SBM(2), draws = 200, threads = 1))
    overall(ppc(fit, nsim = 200, threads = 1))
  })
  expect_lte(max(p), 0.05)
})

test_that("eight nodes with one tie are checked whatever the seed", {
  set.seed(6)
  fit <- fit_net(new_net(1:8, FALSE, cbind(1, 2)), SBM(2), threads = 1)
  p <- vapply(1:200, function(seed) {
    set.seed(seed)
    overall(ppc(fit, nsim = 40, threads = 1))
  }, numeric(1))
  expect_gt(min(p), 0.05)
})

test_that("several models give a named check each", {
  set.seed(7)
  fit <- fit_net(karate, SBM(1), threads = 1)
  checks <- ppc(list(fit, fit, mine = fit), "degree", nsim = 20)
  expect_named(checks, c("SBM(1)", "SBM(1) #1", "mine"))
  expect_s3_class(checks$mine, c("netgof_ppc", "gof"), exact = TRUE)
  expect_equal(unique(summary(checks)$model), names(checks))
  expect_equal(unique(as.data.frame(checks[3])$model), "mine")
  expect_named(ppc(karate, SBM(1:2), nsim = 20), c("SBM(1)", "SBM(2)"))
  expect_error(ppc(list(fit, fit_net(monks, SBM(1)))), "one network")
  expect_error(ppc(list(fit, karate)), "list of one or more fits")
  expect_error(ppc(list()), "list of one or more fits")
})

test_that("a network may come in any form", {
  set.seed(9)
  named <- list(a = c("b", "c"), b = "a", c = "d", d = character())
  check <- suppressMessages(ppc(named, SBM(1), "edges", nsim = 5))
  expect_equal(check$obs.user, c(edges = 4))
})

test_that("bad arguments are refused by name", {
  set.seed(8)
  fit <- fit_net(karate, SBM(1), threads = 1)
  for (name in c("nsim", "refits", "threads", "alpha", "calibrate")) {
    for (value in list(NA, -1, 1.5, numeric(), "a")) {
      arguments <- stats::setNames(list(value), name)
      expect_error(do.call(ppc, c(list(fit), arguments)), name)
      expect_error(do.call(ppc, c(list(karate, SBM(1)), arguments)), name)
    }
  }
  expect_error(ppc(fit, n_sim = 5), "n_sim")
  expect_error(ppc(karate, SBM(1), n_sim = 5), "n_sim")
  expect_error(ppc(karate), "either")
  expect_error(ppc(karate, SBM(1), replicates = list(karate)), "either")
  expect_error(ppc(karate, replicates = list(karate), nsim = 5), "nsim")
  expect_error(ppc(karate, replicates = list(karate), calibrate = TRUE),
               "fit_net")
  expect_error(ppc(new_net(1:900, FALSE, NULL), SBM(1), nsim = 1e6),
               class = "netgof_too_large")
})
