test_that("a label is the call without its defaults", {
  expect_equal(format(SBM(3)), "SBM(3)")
  expect_equal(format(LSM()), "LSM(2)")
  expect_equal(format(MMSBM(4, alpha = 0.25)), "MMSBM(4)")
  calls <- c("SBM(2, prior = c(1, 9), alpha = 0.5, degree = TRUE)",
             "MMSBM(2, alpha = c(0.1, 2))",
             "LSM(1, clusters = 3, mutual = TRUE, prior = list(effect_df = 5))",
             "LSM(0, covariates = ~ nodematch(\"a\", diff = TRUE))")
  for (call in calls) expect_equal(format(eval(str2lang(call))), call)
})

test_that("vectors give every combination that makes sense", {
  expect_equal(format(MMSBM(2:3)), c("MMSBM(2)", "MMSBM(3)"))
  expect_equal(MMSBM(2:3)[[2]]$alpha, 1 / 3)
  expect_equal(format(LSM(0:1, clusters = c(0, 2))),
               c("LSM(0)", "LSM(1)", "LSM(1, clusters = 2)"))
  expect_error(LSM(0, clusters = 2), "need positions")
})

test_that("nested lists flatten, and names replace or prefix labels", {
  models <- as_models(list(SBM(1), one = LSM(2), list(few = SBM(2:3)), list()))
  expect_named(models, c("SBM(1)", "one", "few SBM(2)", "few SBM(3)"))
  expect_identical(models$one, LSM(2))
  expect_identical(as_models(models), models)
  expect_equal(format(c(SBM(1:2), a = LSM(1))[2:3]), c("SBM(2)", "a"))
  expect_output(print(SBM(1:2)), "2 candidate models")
})

test_that("a repeated model counts once and different ones differ in label", {
  expect_length(c(SBM(1:3), SBM(3:4)), 4)
  twins <- lapply(1:2, function(i) LSM(0, covariates = ~ edgecov(diag(i, 3))))
  labels <- names(as_models(twins))
  expect_equal(labels[2], paste(labels[1], "#2"))
})

test_that("what is not a model is refused", {
  for (bad in list(3, "SBM", SBM, NULL, list(SBM(1), 2), karate)) {
    expect_error(as_models(bad), "must be a model")
  }
  expect_error(as_models(list()), "at least one")
})

test_that("every argument of the constructors is checked", {
  for (bad in list(NA, -1, 1.5, numeric(), "2", TRUE, 256)) {
    expect_error(SBM(bad), "`k`")
    expect_error(MMSBM(bad), "`k`")
    expect_error(LSM(bad), "`d`")
    expect_error(LSM(clusters = bad), "`clusters`")
  }
  for (bad in list(NA, -1, 0, numeric(), "1", NULL, c(1, 2, 3))) {
    expect_error(SBM(2, alpha = bad), "`alpha`")
    expect_error(MMSBM(2, alpha = bad), "`alpha`")
    expect_error(SBM(2, prior = bad), "`prior`")
    expect_error(SBM(2, degree = bad), "`degree`")
    expect_error(LSM(mutual = bad), "`mutual`")
    expect_error(LSM(prior = list(position_var = bad)), "position_var")
  }
  expect_error(LSM(prior = list(positon_var = 1)), "positon_var")
  expect_error(LSM(prior = list(1)), "names each")
  expect_error(SBM(2, degree = TRUE, mutual = TRUE), "both")
})
