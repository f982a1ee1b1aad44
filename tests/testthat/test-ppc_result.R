test_that("the fields summarise the replicates as ergm's do", {
  set.seed(1)
  nets <- random_nets(41, 12, 0.3)
  check <- ppc(nets[[1]], replicates = nets[-1])
  sim <- t(vapply(nets[-1], function(net) {
    tabulate(rowSums(as.matrix(net)) + 1, 12)
  }, numeric(12)))
  colnames(sim) <- 0:11
  gap <- sweep(sim, 2, check$obs.deg)
  expect_equal(check$sim.deg, sim)
  expect_equal(check$psim.deg, sim / 12)
  expect_equal(check$bds.deg, apply(sim / 12, 2, quantile, c(0.025, 0.975)))
  expect_equal(check$pval.deg, cbind(
    obs = check$obs.deg, min = apply(sim, 2, min), mean = colMeans(sim),
    max = apply(sim, 2, max),
    "MC p-value" = pmin(1, 2 * pmin(colMeans(gap >= 0), colMeans(gap <= 0)))
  ))
  expect_named(check$obs.dist, c(1:11, "Inf"))
})

test_that("the data frame has a row for each bin, and agrees with the tests", {
  set.seed(2)
  check <- ppc(karate, stats = c("degree", "distance", "edges"),
               replicates = random_nets(99, 34, 0.14))
  bins <- as.data.frame(check)
  expect_equal(names(bins)[1:8], c("model", "statistic", "value", "observed",
                                   "mean", "lower", "upper", "p_value"))
  expect_equal(bins$value, c(0:33, 1:33, Inf, NA))
  expect_equal(bins$observed,
               unname(c(check$obs.deg, check$obs.dist, check$obs.user)))
  tests <- summary(check)[1:3, ]
  expect_setequal(bins$statistic[bins$outside],
                  tests$statistic[tests$p_value <= 0.05])
  expect_true("degree" %in% bins$statistic[bins$outside])
})

test_that("a check survives saving, and an unknown format is refused", {
  check <- observe(monks)
  expect_identical(unserialize(serialize(check, NULL)), check)
  check$format <- 99L
  expect_error(summary(check), "format")
})
