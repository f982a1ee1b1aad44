test_that("a model that does not suit the network is refused", {
  expect_error(fit_net(monks, SBM(19)), "more blocks")
  expect_error(fit_net(monks, MMSBM(19)), "more blocks")
  expect_error(fit_net(monks, LSM(clusters = 19)), "more clusters")
  expect_error(fit_net(karate, LSM(mutual = TRUE)), "needs a directed")
})

test_that("models that visit every pair refuse what cannot fit in memory", {
  large <- new_net(seq_len(20001), FALSE, cbind(1, 2))
  expect_error(fit_net(large, LSM(2)), class = "netgof_too_large")
  expect_error(fit_net(large, MMSBM(2)), "20,000 nodes")
  expect_equal(compile_model(SBM(2), large)$k, 2)
  age <- seq_len(20000)
  model <- LSM(covariates = ~ absdiff(age) + nodecov(age))
  expect_error(fit_net(new_net(age, FALSE, cbind(1, 2)), model), "14 GB")
})

test_that("priors that are not given take their defaults", {
  spec <- compile_model(LSM(2, prior = list(position_df = 7)), monks)
  expect_equal(c(spec$position_df, spec$position_var), c(7, 4))
  expect_equal(compile_model(LSM(2, clusters = 2), monks)$position_var, 1)
})
