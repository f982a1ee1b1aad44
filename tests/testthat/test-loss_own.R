test_that("a user's log loss agrees with the built-in one", {
  set.seed(1)
  each <- function(tie, prob) -dbinom(tie, 1, prob, log = TRUE)
  losses <- list("log", each = each, mean = function(y, p) mean(each(y, p)))
  for (prediction in c("posterior", "point")) {
    cv <- quick_cv(karate, SBM(1:3), split_kfold(3, repeats = 2), losses,
                   prediction)
    expect_equal(risk_of(cv, "each"), risk_of(cv, "log"))
    expect_equal(risk_of(cv, "mean"), risk_of(cv, "log"))
    expect_equal(risk_of(cv, "each", "mc_se"), risk_of(cv, "log", "mc_se"))
    for (error in c("se", "diff_se")) {
      ratio <- sum(risk_of(cv, "each", error)) / sum(risk_of(cv, "log", error))
      expect_lt(abs(log(ratio)), 0.3)
    }
  }
})

test_that("a jackknife over single pairs gives the error of a mean", {
  set.seed(2)
  y <- cv_matrix(9, FALSE)
  model <- fixed_model(matrix(runif(81), 9))
  for (split in list(split_kfold(3), split_loo())) {
    cv <- cv_risk(y, model, split, function(tie, prob) abs(tie - prob))
    errors <- with(predict(cv), abs(tie - prob))
    expect_equal(risk_of(cv, "custom", "se"), sd(errors) / sqrt(36))
  }
})

test_that("folds on which a user's loss is NA are passed over, and counted", {
  y <- matrix(0, 9, 9)
  y[1, 2] <- y[2, 1] <- 1
  missed <- function(tie, prob) mean(1 - prob[tie == 1])
  cv <- cv_risk(y, fixed_model(0.25 + y / 2), cv_fold_matrix(9, 3), missed)
  expect_equal(risk_of(cv, "custom"), 0.25)
  expect_match(printed(cv), "passes over 2 of 3 folds where it returned NA")
  expect_equal(format(best_model(cv)), "fixed")
})

test_that("a loss that fails or returns nonsense is named", {
  run <- function(loss) quick_cv(monks, SBM(1), loss = list("{mine}" = loss))
  expect_error(run(function(tie, prob) stop("no")), "[{]mine[}].*failed")
  for (value in list("a", 1:2, Inf, NULL)) {
    expect_error(run(function(tie, prob) value), "result of [{]mine[}]")
  }
})
