test_that("the tables have a row for each model, share and loss", {
  set.seed(1)
  cv <- quick_cv(monks, c(SBM(1:2), mine = SBM(3)),
                 split_holdout(c(0.2, 0.4), 2))
  table <- as.data.frame(cv)
  expect_named(table, c("model", "holdout", "loss", "risk", "se", "diff",
                        "diff_se", "mc_se"))
  expect_equal(as.vector(table(table[1:3])), rep(1, 18))
  expect_equal(nrow(as.data.frame(cv, reference = TRUE)), 24)

  ranking <- summary(cv, "rmse", 0.4)
  expect_equal(ranking$risk,
               sort(table$risk[table$loss == "rmse" & table$holdout == 0.4]))
  expect_equal(cv$models[[ranking$model[ranking$chosen]]],
               best_model(cv, "rmse", 0.4))

  rows <- predict(cv, "mine")
  expect_named(rows, c("model", "fold", "from", "to", "tie", "prob", "holdout",
                       "repetition"))
  expect_equal(predict(cv, SBM(3)), rows)
  expect_equal(as.vector(sqrt(tapply((rows$tie - rows$prob)^2, rows$holdout,
                                     mean))),
               table$risk[table$model == "mine" & table$loss == "rmse"])
  expect_equal(nrow(predict(cv)), 3 * nrow(rows))
})

test_that("an unknown model or argument is refused", {
  set.seed(2)
  cv <- quick_cv(monks, SBM(1:2))
  for (model in list("SBM(3)", SBM(3), 1, NA, character())) {
    expect_error(predict(cv, model), "`model`")
  }
  expect_error(predict(cv, newdata = monks), "newdata")
  expect_error(as.data.frame(cv, reference = NA), "`reference`")
})
