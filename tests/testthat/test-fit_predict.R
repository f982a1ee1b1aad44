test_that("predictions are means and quantiles over the stored draws", {
  for (net in list(karate, monks)) {
    for (model in c(SBM(c(1, 4)), SBM(2, degree = TRUE), MMSBM(3), LSM(2))) {
      fit <- quick_fit(net, model, draws = 70, chains = 1, warmup = 50)
      p <- probabilities_by_draw(fit)
      ids <- node_ids(net)
      mean <- predict(fit)
      expect_equal(unname(mean), rowMeans(p, dims = 2), tolerance = 1e-5)
      expect_equal(dimnames(mean), list(ids, ids))
      pairs <- which(diag(length(ids)) == 0, arr.ind = TRUE)[sample(300, 70), ]
      found <- predict(fit, matrix(ids[pairs], ncol = 2), level = 0.9)
      ends <- apply(pairs, 1, function(at) {
        quantile(p[at[1], at[2], ], c(0.05, 0.95), names = FALSE)
      })
      expect_equal(found, data.frame(
        from = ids[pairs[, 1]], to = ids[pairs[, 2]], prob = mean[pairs],
        lower = ends[1, ], upper = ends[2, ]
      ), tolerance = 1e-5)
    }
  }
  expect_identical(fitted(fit), mean)
})

test_that("dyads are checked", {
  fit <- quick_fit(monks, SBM(2), draws = 5)
  ids <- node_ids(monks)
  expect_error(predict(fit, ids[1:2]), "two columns")
  expect_error(predict(fit, cbind(ids[1], "nobody")), "nobody")
  expect_error(predict(fit, cbind(ids[1], NA)), "not in the network")
  expect_error(predict(fit, cbind(ids[1], ids[1])), "itself")
  expect_error(predict(fit, level = 95), "fraction")
  expect_error(predict(fit, newdata = monks), "must be empty")
  expect_equal(nrow(predict(fit, cbind(ids, ids)[0, ])), 0)
})

test_that("a matrix too large for memory is refused, but dyads are not", {
  net <- new_net(seq_len(40000), FALSE, cbind(1:99, 2:100))
  fit <- quick_fit(net, SBM(1), draws = 1, chains = 1, warmup = 0)
  expect_error(predict(fit), class = "netgof_too_large")
  expect_lt(predict(fit, cbind(1, 40000))$prob, 1e-6)
})
