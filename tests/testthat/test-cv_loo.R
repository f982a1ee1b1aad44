test_that("cheap leave-one-out refits, and says why AUC is missing", {
  set.seed(1)
  y <- cv_matrix(8, TRUE, 0.4)
  cv <- cv_risk(y, SBM(1), split_loo())
  table <- predict(cv)
  pair_ties <- ave(table$tie, pair_of(table), FUN = sum)
  expect_equal(table$prob, (sum(y) - pair_ties + 1) / 56, tolerance = 0.01)
  expect_identical(risk_of(cv, "auc"), NA_real_)
  expect_match(printed(cv), "exact refits.*1 - AUC is NA")
  expect_error(cv_curve(cv, "roc"), "both ties and non-ties")
})

test_that("importance sampling agrees with exact refits", {
  skip_if_not_installed("loo")
  set.seed(2)
  for (directed in c(FALSE, TRUE)) {
    y <- as.matrix(simulate_sbm(10, matrix(c(0.8, 0.2, 0.2, 0.6), 2),
                                directed = directed))
    y[1, 2] <- y[2, 1] <- NA
    if (directed) y[3, 4] <- y[6, 5] <- NA
    models <- c(SBM(2, mutual = directed), LSM(1))
    exact <- cv_risk(y, models, split_loo("refit"), chains = 2, draws = 400)
    psis <- cv_risk(y, models, split_loo("psis"))
    both <- merge(predict(exact), predict(psis),
                  c("model", "fold", "from", "to", "tie"))
    expect_equal(nrow(both), nrow(predict(exact)))
    expect_lt(mean(abs(both$prob.x - both$prob.y)), 0.02)
    expect_equal(as.data.frame(psis, reference = TRUE)$risk,
                 as.data.frame(exact, reference = TRUE)$risk, tolerance = 0.03)
    expect_equal(dim(psis$pareto_k), c(44, 2))
    expect_match(printed(psis), "importance sampling.*Pareto k is")
  }
})

test_that("costly leave-one-out reweights one fit, if it can", {
  skip_if_not_installed("loo")
  set.seed(3)
  cv <- cv_risk(karate, SBM(2), split_loo(), warmup = 1e4, draws = 100)
  expect_match(printed(cv), "importance sampling")
  expect_equal(nrow(predict(cv)), choose(34, 2))
  expect_error(cv_risk(lawyers, LSM(2), split_loo(), prediction = "point"),
               "cannot serve point prediction")
  expect_error(cv_risk(monks, fixed_model(diag(18)), split_loo("psis")),
               "cannot serve a custom model")
})
