test_that("the areas under the curves are the ranked losses", {
  set.seed(1)
  cv <- quick_cv(lawyers, SBM(c(1, 4)), loss = c("auc", "ap"))
  for (index in 1:2) {
    label <- names(cv$models)[index]
    roc <- cv_curve(cv, "roc", label)
    heights <- (roc$true_positive[-1] + head(roc$true_positive, -1)) / 2
    area <- sum(diff(roc$false_positive) * heights)
    expect_equal(1 - area, risk_of(cv, "auc")[index], tolerance = 0.005)
    expect_equal(1 - mean(cv_curve(cv, "pr", label)$precision),
                 risk_of(cv, "ap")[index], tolerance = 0.01)
  }
})

test_that("calibration gives each bin's share of ties, counting a dyad once", {
  set.seed(2)
  y <- cv_matrix(20, TRUE)
  chances <- ifelse(row(y) <= 5, 0.75, 0.25)
  cv <- cv_risk(y, fixed_model(chances), split_kfold(3, repeats = 4))
  curve <- cv_curve(cv, "calibration")
  dyads <- c(15, 5) * 19
  ties <- c(sum(y[6:20, ]), sum(y[1:5, ]))
  expect_equal(curve$dyads, dyads)
  expect_equal(curve$predicted, c(0.25, 0.75))
  expect_equal(curve$observed, ties / dyads)
  expect_equal(curve$upper, qbeta(0.975, ties + 0.5, dyads - ties + 0.5))
  expect_error(cv_curve(cv, "lift"), "`type`")
})
