expect_draws <- function(picture) {
  grDevices::pdf(NULL)
  on.exit(grDevices::dev.off())
  testthat::expect_silent(print(picture))
  testthat::expect_true(nzchar(ggplot2::get_alt_text(picture)))
}

test_that("every picture draws, with labels and colours", {
  fit <- quick_fit(monks, LSM(2, clusters = 3), draws = 20)
  for (type in c("matrix", "memberships", "positions", "parameters", "trace")) {
    expect_draws(autoplot(fit, type, colour = "group"))
  }
  expect_draws(autoplot(quick_fit(karate, LSM(1), draws = 5), colour = 1:34,
                        labels = "faction"))
})

test_that("pictures draw for a network without ties", {
  for (model in c(SBM(2), LSM(2))) {
    expect_draws(autoplot(quick_fit(matrix(0, 5, 5), model, draws = 5)))
  }
})

test_that("the points are the positions", {
  fit <- quick_fit(monks, LSM(2), draws = 20)
  points <- ggplot2::layer_data(autoplot(fit), 3)
  expect_equal(points[c("x", "y")], positions(fit)[c("z1", "z2")],
               ignore_attr = TRUE, tolerance = 1e-5)
})

test_that("a cell is the density of the observed dyads that it covers", {
  set.seed(1)
  for (directed in c(FALSE, TRUE)) {
    full <- simulate_sbm(300, diag(0.3, 2) + 0.1, directed = directed)
    net <- new_net(full$nodes, directed, full$ties,
                   matrix(sample(300, 4000, TRUE), ncol = 2), sample(300, 9))
    arranged <- arrange_nodes(quick_fit(net, SBM(2), draws = 2, warmup = 5))
    y <- as.matrix(net)
    diag(y) <- NA
    run <- arranged$run
    expected <- tapply(y, list(run[row(y)], run[col(y)]), mean, na.rm = TRUE)
    diag(expected)[arranged$sizes == 1] <- 0
    expect_equal(run_densities(net, arranged), unname(expected))
  }
})

test_that("plot arguments are checked", {
  fit <- quick_fit(monks, SBM(2), draws = 5)
  expect_error(plot(fit, type = "positions"), "no positions")
  expect_error(plot(fit, type = "pie"), "`type`")
  expect_error(plot(fit, colour = "hair"), "no node attribute")
  expect_error(plot(fit, labels = 1:3), "3 nodes")
  expect_error(plot(fit, main = "a"), "must be empty")
})
