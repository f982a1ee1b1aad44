test_that("the choice is the simplest within one paired standard error", {
  set.seed(1)
  choice <- function(diff_se, ...) {
    cv <- cv_with_risks(SBM(4:1), c(0.40, 0.41, 0.43, 0.5), diff_se)
    best_model(cv, ...)
  }
  expect_equal(choice(0.009), SBM(4))
  expect_equal(choice(0.011), SBM(3))
  expect_equal(choice(0.04), SBM(2))
  expect_equal(choice(0.04, rule = "lowest"), SBM(4))
})

test_that("simplicity counts each node's parameters, then the shared ones", {
  set.seed(2)
  ranked <- c(LSM(0), SBM(2), SBM(2, alpha = 1), SBM(2, mutual = TRUE), SBM(9),
              LSM(1), MMSBM(2), LSM(2), SBM(2, degree = TRUE),
              LSM(2, clusters = 2), MMSBM(3), LSM(2, degree = TRUE),
              fixed_model(diag(18)))
  count <- length(ranked)
  cv <- cv_with_risks(ranked[count:1], seq_len(count), 99)
  expect_equal(names(cv$models)[by_simplicity(cv, cv$scores[[1]]$log)],
               names(ranked))
})

test_that("the smallest share held out chooses, unless another is asked for", {
  set.seed(3)
  net <- simulate_sbm(40, matrix(c(0.7, 0.1, 0.1, 0.7), 2))
  cv <- cv_risk(net, SBM(1:2), split_holdout(c(0.995, 0.2), 2))
  expect_equal(best_model(cv), SBM(2))
  expect_equal(summary(cv, holdout = 0.995)$holdout, c(0.995, 0.995))
  expect_error(best_model(cv, holdout = 0.5), "`holdout`")
  expect_error(best_model(cv, loss = "ap"), "`loss`")
  expect_error(best_model(cv, rule = NA), "`rule`")
  expect_error(best_model(net), "netgof_cv")
})
