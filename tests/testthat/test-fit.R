test_that("a fit is the same on one and two threads, and follows the seed", {
  models <- c(SBM(3), SBM(2, degree = TRUE), SBM(2, mutual = TRUE), MMSBM(2),
              LSM(2, 2, TRUE, TRUE, ~ nodematch("group")))
  for (model in models) {
    run <- function(...) quick_fit(monks, model, draws = 20, warmup = 30, ...)
    fit <- run()
    expect_identical(run(threads = 2), fit)
    expect_false(identical(run(seed = 2)$draws, fit$draws))
    expect_identical(summary(fit, threads = 2), summary(fit, threads = 1))
    expect_identical(predict(fit, threads = 2), predict(fit, threads = 1))
    expect_identical(simulate(fit, 3, 1, threads = 2),
                     simulate(fit, 3, 1, threads = 1))
  }
})

test_that("update() keeps each chain's draws and adds to them", {
  fit <- quick_fit(monks, SBM(3), draws = 30, chains = 2)
  longer <- update(fit, draws = 20)
  expect_equal(dim(longer$log_lik), c(50, 2))
  expect_identical(longer$log_lik[1:30, ], fit$log_lik)
  expect_identical(stored_values(longer)[, c(1:30, 51:80)], stored_values(fit))
  expect_false(longer$converged)
  expect_true(update(longer)$converged)
  expect_error(update(fit, model = SBM(2)), "must be empty")
})

test_that("a saved fit reads and continues as the original does", {
  m <- as.matrix(monks)
  fit <- quick_fit(monks, LSM(1, covariates = ~ edgecov(t(m))), draws = 20)
  path <- tempfile()
  saveRDS(fit, path)
  copy <- readRDS(path)
  expect_identical(summary(copy), summary(fit))
  continue <- function(fit) {
    set.seed(2)
    update(fit, draws = 5)
  }
  expect_identical(continue(copy), continue(fit))
})

test_that("every argument of fit_net() is checked", {
  for (bad in list(NA, -1, 1.5, numeric(), "2", 1:2)) {
    for (arg in c("chains", "draws", "warmup", "threads")) {
      arguments <- c(list(monks, SBM(2)), setNames(list(bad), arg))
      expect_error(do.call(fit_net, arguments), arg)
    }
  }
  expect_error(fit_net(monks), "model")
  expect_error(fit_net(monks, SBM(2:3)), "cv_risk")
  expect_error(fit_net(monks, SBM(2), chain = 2), "must be empty")
  expect_error(fit_net(monks, SBM(2), draws = 1e7), class = "netgof_too_large")
})

test_that("one draw of one chain can be read", {
  for (model in c(SBM(1), MMSBM(1), LSM(0:2))) {
    fit <- quick_fit(monks, model, draws = 1, chains = 1, warmup = 0)
    expect_output(print(summary(fit)), "too few draws")
    expect_true(all(is.finite(confint(fit))))
    expect_s3_class(ggplot2::ggplot_build(autoplot(fit))$data[[1]],
                    "data.frame")
  }
})

test_that("an edited fit gives an error", {
  fit <- quick_fit(monks, SBM(3), draws = 10)
  edits <- list(
    list(format = 99L), list(chains = 3L), list(log_lik = NULL),
    list(net = list(nodes = NULL)), list(spec = list(k = 4L)),
    list(net = list(directed = NA)), list(spec = list(family = "lsm")),
    list(draws = list(values = fit$draws$values[-1, ])),
    list(draws = list(labels = fit$draws$labels[, -1])),
    list(draws = list(labels = replace(fit$draws$labels, 1, as.raw(3)))),
    list(draws = with_stored(fit, NaN * stored_values(fit))$draws)
  )
  for (edit in edits) {
    edited <- utils::modifyList(fit, edit)
    for (verb in c(summary, predict, simulate, memberships, autoplot, update)) {
      expect_error(verb(edited), "valid|format|damaged")
    }
  }
})
