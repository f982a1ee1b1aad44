couples_wrong <- function(tie, prob, weight = rep(1, length(tie))) {
  gaps <- outer(prob[tie == 1], prob[tie == 0], "-")
  weighted.mean((gaps < 0) + (gaps == 0) / 2,
                outer(weight[tie == 1], weight[tie == 0]))
}

precision_lost <- function(tie, prob, weight = rep(1, length(tie))) {
  precisions <- vapply(prob[tie == 1], function(level) {
    weighted.mean(tie[prob >= level], weight[prob >= level])
  }, numeric(1))
  1 - weighted.mean(precisions, weight[tie == 1])
}

# Each loss by its definition, with a weight on each row of `predict()`.
defined_risks <- function(table, weight = rep(1, nrow(table))) {
  in_folds <- function(loss) {
    mean(vapply(split(seq_along(weight), table$fold), function(rows) {
      loss(table$tie[rows], table$prob[rows], weight[rows])
    }, numeric(1)))
  }
  c(log = -weighted.mean(dbinom(table$tie, 1, table$prob, log = TRUE), weight),
    rmse = sqrt(weighted.mean((table$tie - table$prob)^2, weight)),
    auc = in_folds(couples_wrong), ap = in_folds(precision_lost))
}

# The derivative of each risk with respect to the weight of each pair.
influences <- function(table) {
  pairs <- pair_of(table)
  vapply(unique(pairs), function(pair) {
    step <- 1e-4 * (pairs == pair)
    (defined_risks(table, 1 + step) - defined_risks(table, 1 - step)) / 2e-4
  }, numeric(4))
}

# Few distinct values, so that many predictions are equal.
coarse_chances <- function(y) {
  (sample(1:4, length(y), TRUE) + 2 * replace(y, is.na(y), 0)) / 8
}

all_losses <- c("log", "rmse", "auc", "ap")

test_that("risks and their errors follow the definitions, ties and all", {
  set.seed(1)
  for (directed in c(FALSE, TRUE)) {
    y <- cv_matrix(13, directed, 0.45, unobserved = 0.1)
    models <- list(fixed_model(coarse_chances(y), "a"),
                   fixed_model(coarse_chances(y), "b"))
    cv <- cv_risk(y, models, split_kfold(2, repeats = 2), all_losses)
    table <- as.data.frame(cv)
    a <- table[table$model == "a", ]
    expect_equal(a$risk, unname(defined_risks(predict(cv, "a"))))
    slopes <- influences(predict(cv, "a"))
    expect_equal(a$se, unname(sqrt(rowSums(slopes^2))), tolerance = 1e-5)
    paired <- sqrt(rowSums((slopes - influences(predict(cv, "b")))^2))
    expect_equal(colSums(matrix(table$diff_se, 2)), unname(paired),
                 tolerance = 1e-5)
    lowest <- ave(table$risk, table$loss, FUN = min)
    expect_equal(table$diff, table$risk - lowest)
  }
})

test_that("repeats do not shrink the standard error", {
  set.seed(2)
  y <- cv_matrix(30, TRUE)
  se <- function(split) {
    model <- fixed_model(0.2 + 0.3 * y + 0.4 * sin(seq_along(y))^2)
    as.data.frame(cv_risk(y, model, split, all_losses))$se
  }
  once <- se(split_kfold(3))
  expect_equal(se(split_kfold(3, repeats = 20)) / once, rep(1, 4),
               tolerance = 0.05)
  expect_true(all(se(split_holdout(0.5, 40)) > 0.95 * once))
})

test_that("one block scores an AUC of exactly one half", {
  set.seed(3)
  for (net in list(karate, monks)) {
    expect_identical(risk_of(quick_cv(net, SBM(1)), "auc"), 0.5)
  }
})

test_that("folds of one class are passed over, and printing says so", {
  y <- matrix(0, 9, 9)
  y[1, 2] <- y[2, 1] <- 1
  model <- fixed_model(0.1 + 0.5 * y)
  cv <- cv_risk(y, model, cv_fold_matrix(9, 3), c("auc", "ap"))
  expect_equal(as.data.frame(cv)$risk, c(0, 0))
  expect_match(printed(cv), "1 - AUC passes over 2 of 3 folds")

  empty <- cv_risk(0 * y, model, cv_fold_matrix(9, 3), c("auc", "log"))
  numbers <- unlist(as.data.frame(empty)[1, c("risk", "se", "diff", "diff_se")])
  expect_identical(unname(numbers), rep(NA_real_, 4))
  expect_equal(summary(empty)$loss, "log")
  expect_error(best_model(empty, "auc"), "No candidate has a risk")
})

test_that("a certain and wrong prediction has a finite log loss", {
  set.seed(4)
  y <- cv_matrix(8, FALSE)
  cv <- cv_risk(y, list(fixed_model(1 - y), fixed_model(y)), split_kfold(2))
  expect_equal(risk_of(cv, "log"), c(-log(1e-12), 0))
  expect_equal(risk_of(cv, "rmse", "se"), c(0, 0))
})

test_that("the references are the training density and the truth", {
  set.seed(5)
  chances <- matrix(c(0.7, 0.1, 0.1, 0.5), 2)
  net <- simulate_sbm(20, chances)
  cv <- quick_cv(net, SBM(2), loss = "log")
  table <- predict(cv)
  density <- vapply(table$fold, function(fold) {
    training <- table$tie[table$fold != fold]
    (sum(training) + 1) / (length(training) + 2)
  }, numeric(1))
  block <- net$truth$blocks
  truth <- chances[cbind(block[as.integer(table$from)],
                         block[as.integer(table$to)])]
  loss <- function(prob) -mean(dbinom(table$tie, 1, prob, log = TRUE))
  expect_equal(as.data.frame(cv, reference = TRUE)$risk[2:3],
               c(loss(density), loss(truth)), tolerance = 1e-6)
  expect_match(printed(cv), "true probabilities")
})

test_that("bad losses are refused", {
  for (loss in list("mse", NA, 1, character(), NULL, list(c("log", "auc")))) {
    expect_error(quick_cv(monks, SBM(1), loss = loss), "`loss`")
  }
  expect_error(quick_cv(monks, SBM(1), loss = list(mean, sum)), "name")
  expect_error(quick_cv(monks, SBM(1), loss = list(log = mean)), "name")
})
