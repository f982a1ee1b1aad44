test_that("replicates are complete and average to the predictions", {
  y <- as.matrix(monks)
  y[1, ] <- y[3, 4] <- NA
  fit <- quick_fit(y, SBM(3))
  nets <- simulate(fit, 400, seed = 1)
  mean <- Reduce(`+`, lapply(nets, as.matrix)) / 400
  expect_lt(max(abs(mean - predict(fit))), 4.5 * 0.5 / sqrt(400))
  expect_identical(node_data(nets[[1]]), node_data(fit$net))
})

test_that("a seed repeats the networks and leaves R's stream alone", {
  fit <- quick_fit(monks, SBM(2), draws = 5)
  state <- .Random.seed
  expect_identical(simulate(fit, 2, seed = 7), simulate(fit, 2, seed = 7))
  expect_identical(.Random.seed, state)
  expect_false(identical(simulate(fit), simulate(fit)))
  expect_error(simulate(fit, 0), "nsim")
  expect_error(simulate(fit, seed = "a"), "seed")
})
