run_envelope <- function(..., alpha = 0.05) {
  tables <- lapply(list(...), function(values) list(values = values + 0))
  test_tables(tables, list(alpha = alpha, threads = 1))
}

# Each row's share of rows that are at least as extreme, from the definition.
extreme_rank_length <- function(values) {
  ranks <- apply(values, 2, function(x) {
    pmin(rank(x, ties.method = "max"), rank(-x, ties.method = "max"))
  })
  words <- apply(ranks, 1, function(r) toString(sprintf("%04d", sort(r))))
  rank(words, ties.method = "max") / nrow(values)
}

test_that("without ties the p-value is that of extreme rank length", {
  set.seed(1)
  for (shift in c(0, 0.5, 1, 2)) {
    values <- matrix(rnorm(600), 100)
    values[1, ] <- values[1, ] + shift
    expect_equal(run_envelope(values)$p_values,
                 rep(extreme_rank_length(values)[1], 2))
  }
})

test_that("with ties, the data leave the band exactly when p <= alpha", {
  set.seed(2)
  rejected <- replicate(300, {
    values <- matrix(rpois(200, c(0.1, 0.5, 1, 3, 8)), 40, byrow = TRUE)
    alpha <- sample(1:20, 1) / 40
    test <- run_envelope(values, alpha = alpha)
    band <- test$bands[[1]]
    c(by_p = test$p_values[1] <= alpha,
      by_band = any(values[1, ] < band$lower | values[1, ] > band$upper),
      too_low = test$p_values[1] < extreme_rank_length(values)[1])
  })
  expect_equal(rejected["by_p", ], rejected["by_band", ])
  expect_gt(sum(rejected["by_p", ]), 30)
  expect_false(any(rejected["too_low", ]))
})

test_that("at most alpha of exchangeable networks are rejected, at any alpha", {
  set.seed(3)
  counts <- matrix(rpois(300, 1), 60)
  scalar <- cbind(replace(rnorm(60), 1:10, NA))
  p <- vapply(1:60, function(first) {
    rows <- c(first, (1:60)[-first])
    run_envelope(counts[rows, ], scalar[rows, , drop = FALSE])$p_values
  }, numeric(3))
  for (test in 1:3) {
    sorted <- sort(p[test, ])
    expect_true(all(sorted >= seq_along(sorted) / length(sorted) - 1e-12))
    expect_lte(sorted[6], 0.15)
  }
})

test_that("the overall p-value allows for the number of statistics", {
  set.seed(4)
  extreme <- cbind(c(10, rnorm(199)))
  others <- replicate(5, cbind(c(0, rnorm(199))), simplify = FALSE)
  expect_equal(run_envelope(extreme, extreme)$p_values, rep(0.01, 3))
  expect_gt(do.call(run_envelope, c(list(extreme), others))$p_values[7], 0.04)
})

test_that("a constant statistic passes and an undefined one has no p-value", {
  expect_equal(run_envelope(matrix(3, 50, 2))$p_values, c(1, 1))
  expect_true(all(is.na(run_envelope(cbind(c(NA, 1:49)))$p_values)))
})

test_that("calibrated p-values and bands' levels agree", {
  set.seed(5)
  null <- cbind(c(round(runif(39, 0.2, 1), 1), NA))
  expect_equal(calibrated_p(0.1, null), 1 / 40)
  expect_equal(calibrated_p(1, null), 1)
  p <- 1:20 / 20
  calibrated <- vapply(p, calibrated_p, numeric(1), null)
  for (alpha in c(0.01, 0.05, 0.3)) {
    expect_equal(p <= calibrated_level(null, alpha), calibrated <= alpha)
  }
})

test_that("calibration makes a lenient p-value uniform", {
  set.seed(6)
  p <- replicate(40, {
    fit <- fit_net(random_nets(1, 16, 0.3)[[1]], SBM(1), threads = 1)
    tests <- summary(ppc(fit, "edges", 99, calibrate = TRUE, refits = 19,
                         threads = 1))
    c(tests$p_plain[1], tests$p_value[1])
  })
  expect_gt(min(p[1, ]), 0.5)
  expect_lt(abs(mean(p[2, ] <= 0.5) - 0.5), 0.25)
})

test_that("calibration is the same on any threads and for R functions", {
  set.seed(7)
  fit <- fit_net(karate, SBM(2), threads = 1)
  calibrated <- function(stats, threads) {
    set.seed(8)
    ppc(fit, stats, 39, calibrate = TRUE, refits = 19, threads = threads)
  }
  check <- calibrated(c("degree", "edges"), 1)
  expect_identical(calibrated(c("degree", "edges"), 2), check)
  own <- calibrated(list("degree", ties = function(net) nrow(net$ties)), 2)
  expect_equal(unname(own$calibration$p_values),
               unname(check$calibration$p_values))
  expect_equal(summary(own)$p_value, summary(check)$p_value)
  expect_match(printed(check), "calibrated by 19 refits")
})
