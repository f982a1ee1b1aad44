test_that("the summary finds planted blocks, largest first", {
  set.seed(1)
  B <- rbind(c(0.7, 0.05, 0.2), c(0.1, 0.5, 0.02), c(0.02, 0.25, 0.4))
  net <- simulate_sbm(120, B, blocks = c(25, 55, 40))
  found <- summary(quick_fit(net, SBM(3)))
  expect_lt(max(abs(found$B - B[c(2, 3, 1), c(2, 3, 1)])), 0.06)
  expect_equal(found$blocks$nodes, c(55, 40, 25))
  expect_equal(found$blocks$mean, c(55, 40, 25), tolerance = 0.01)
  expect_output(print(found), "B\\[3,1\\].*Block sizes")
})

test_that("the summary's figures are those of the posterior package", {
  fit <- quick_fit(karate, SBM(3), draws = 200)
  found <- summary(fit, level = 0.8)$parameters
  expect_equal(found$parameter, c("B[1,1]", "B[1,2]", "B[2,2]", "B[1,3]",
                                  "B[2,3]", "B[3,3]"))
  draws <- unclass(posterior::as_draws_array(fit))[, , found$parameter]
  reference <- t(apply(draws, 3, function(x) {
    c(mean(x), sd(x), quantile(x, c(0.1, 0.9)), posterior::rhat(x),
      posterior::ess_bulk(x))
  }))
  expect_lt(max(abs(as.matrix(found[-1]) / reference - 1)), 1e-3)
  expect_equal(coef(fit), reference[, 1])
  ends <- confint(fit, 2:3, level = 0.8)
  expect_equal(ends, reference[2:3, 3:4], ignore_attr = TRUE)
  expect_equal(dimnames(ends), list(found$parameter[2:3], c("10 %", "90 %")))
  expect_error(confint(fit, "B[9,9]"), "parm")
})

test_that("intervals are R's quantiles, with ties and in any order", {
  set.seed(1)
  for (count in c(2, 3, 255, 256, 1001)) {
    x <- cbind(rnorm(count), sort(rnorm(count)), rpois(count, 1), 1,
               -seq_len(count), seq_len(count) %% 4)
    for (level in c(0.01, 0.5, 0.95, 0.9999)) {
      found <- summarise_cpp(x, 1L, level, job_control(1, "Test"))
      expect_equal(found[, 3:4],
                   t(apply(x, 2, quantile, (1 + c(-1, 1) * level) / 2)),
                   tolerance = 1e-6, ignore_attr = TRUE)
    }
  }
})
