test_that("K folds hold each observed dyad once a repeat, and no other", {
  set.seed(1)
  for (directed in c(FALSE, TRUE)) {
    y <- cv_matrix(17, directed, unobserved = 0.2)
    y[3, -3] <- NA
    if (!directed) y[-3, 3] <- NA
    observed <- !is.na(y) & if (directed) row(y) != col(y) else upper.tri(y)
    for (method in c("latin", "random")) {
      table <- held_out(y, split_kfold(4, method, repeats = 2))
      counts <- table(factor(table$from, 1:17), factor(table$to, 1:17))
      expect_equal(as.vector(counts), 2 * as.vector(observed))
      expect_equal(table$tie, y[cbind(table$from, table$to)])
      expect_equal(sort(unique(table$fold)), 1:8)
    }
  }
})

test_that("every split holds out both directions of a pair together", {
  set.seed(2)
  splits <- list(split_kfold(5), split_kfold(5, "random"), split_loo("refit"),
                 split_kfold(3, "node"), split_holdout(c(0.1, 0.6), 2))
  for (split in splits) {
    table <- held_out(monks, split)
    expect_true(all(table(paste(table$fold, pair_of(table))) == 2))
  }
})

test_that("Latin folds are even for each node, and random ones are not", {
  set.seed(3)
  spread <- function(n, method) {
    table <- held_out(cv_matrix(n, FALSE), split_kfold(10, method))
    counts <- table(c(table$from, table$to), rep(table$fold, 2))
    max(apply(counts, 1, function(row) diff(range(row))))
  }
  expect_equal(spread(60, "latin"), 1)
  expect_lte(spread(67, "latin"), 2)
  expect_gt(spread(67, "random"), 5)
})

test_that("node folds are the pairs within groups of nodes", {
  set.seed(4)
  table <- held_out(cv_matrix(20, FALSE), split_kfold(4, "node"))
  groups <- lapply(split(c(table$from, table$to), rep(table$fold, 2)), unique)
  expect_equal(sort(as.integer(unlist(groups))), 1:20)
  expect_equal(as.vector(table(table$fold)), rep(choose(5, 2), 4))
})

test_that("a hold-out takes its share, and larger shares contain smaller", {
  set.seed(5)
  table <- held_out(cv_matrix(25, FALSE), split_holdout(c(0.5, 0.1), 2))
  pairs <- split(pair_of(table), table[c("holdout", "repetition")])
  expect_equal(unname(lengths(pairs)), c(30, 150, 30, 150))
  expect_true(all(pairs[[1]] %in% pairs[[2]]))
  expect_false(setequal(pairs[[1]], pairs[[3]]))
})

test_that("tiny networks drop empty folds, or refuse too many", {
  set.seed(6)
  y <- cv_matrix(5, FALSE, 0.5)
  expect_match(printed(quick_cv(y, SBM(1), split_kfold(10))), "Only 7 of")
  expect_error(held_out(y, split_kfold(11)), "at most 10")
  expect_error(held_out(y, split_kfold(3, "node")), "at most 2")
})
