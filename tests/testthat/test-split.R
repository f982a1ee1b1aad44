test_that("splits refuse bad arguments by name", {
  for (k in list(1, NA, -2, 2.5, "3", 2:3, NULL)) {
    expect_error(split_kfold(k), "`k`")
  }
  for (p in list(0, 1, 10, NA, "0.5", numeric())) {
    expect_error(split_holdout(p), "`p`")
  }
  expect_error(split_kfold(method = "latn"), "`method`")
  expect_error(split_loo("exactly"), "`method`")
  expect_error(split_kfold(repeats = 0), "`repeats`")
  expect_error(split_holdout(repeats = 1.5), "`repeats`")
})

test_that("a split says what it is", {
  expect_output(print(split_kfold(5, "node", 2)), "node 5-fold, 2 repeats")
  expect_equal(format(split_holdout(c(0.5, 0.1), 1)), "10%, 50% held out")
})

test_that("a fold matrix keeps its numbers, and 0 or NA is never held out", {
  folds <- 10 * cv_fold_matrix(18, 3)
  folds[1, ] <- folds[, 1] <- NA
  folds[2, ] <- folds[, 2] <- 0
  table <- held_out(monks, folds)
  ends <- cbind(match(table$from, node_ids(monks)),
                match(table$to, node_ids(monks)))
  expect_equal(table$fold, folds[ends])
  expect_equal(nrow(table), 16 * 15)
})

test_that("a fold matrix may be one triangle, or named in any order", {
  set.seed(1)
  folds <- cv_fold_matrix(18, 4)
  expected <- held_out(monks, folds)
  expect_equal(held_out(monks, folds * upper.tri(folds)), expected)
  dimnames(folds) <- dimnames(as.matrix(monks))
  expect_equal(held_out(monks, folds[sample(18), sample(18)]), expected)
})

test_that("a fold matrix that cannot serve is refused", {
  folds <- cv_fold_matrix(18, 3)
  expect_error(held_out(monks, replace(folds, 2, 9)), "symmetric")
  expect_error(held_out(monks, folds[-1, -1]), "18 x 18")
  expect_error(held_out(monks, folds / 2), "whole numbers")
  expect_error(held_out(monks, -folds), "whole numbers")
  expect_error(held_out(monks, folds * 0), "must hold out some")
  expect_error(held_out(monks, folds * 0 + 1), "leave some")
  expect_error(held_out(monks, 10), "split_kfold")
})
