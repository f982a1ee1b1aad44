# The net's truth gives the probabilities `p`, and its ties follow them.
expect_drawn_from <- function(net, p) {
  pairs <- which(if (net$directed) row(p) != col(p) else upper.tri(p), TRUE)
  p <- p[pairs]
  testthat::expect_equal(true_probabilities(net, pairs), p, tolerance = 1e-5)
  part <- ceiling(6 * rank(p, ties.method = "first") / length(p))
  z <- rowsum(as.matrix(net)[pairs] - p, part) / sqrt(rowsum(p * (1 - p), part))
  testthat::expect_lt(max(abs(z)), 4.5)
}

test_that("simulate_sbm() draws from B, from the row's block to the column's", {
  set.seed(1)
  B <- rbind(c(0.5, 0.3), c(0.02, 0.1))
  net <- simulate_sbm(150, B, blocks = c(100, 50))
  z <- rep(1:2, c(100, 50))
  expect_true(net$directed)
  expect_equal(net$truth$blocks, z)
  expect_equal(node_data(net)$block, z)
  expect_drawn_from(net, B[z, z])
  theta <- cbind(rexp(150), 1)
  expect_drawn_from(simulate_sbm(150, B, z, degree = theta),
                    1 - (1 - B[z, z])^outer(theta[, 1], theta[, 2]))
  y <- as.matrix(simulate_sbm(150, 0.3, mutual = 0.25))
  expect_equal(sum(y * t(y)) / (150 * 149), 0.25, tolerance = 0.06)
})

test_that("probabilities of 0 and 1 give empty and complete graphs", {
  expect_equal(nrow(simulate_sbm(10, 0)$ties), 0)
  expect_equal(nrow(simulate_sbm(10, 1)$ties), 45)
  expect_equal(nrow(simulate_sbm(10, diag(2), directed = TRUE)$ties), 40)
})

test_that("simulate_mmsbm() draws Dirichlet shares and ties from them", {
  set.seed(1)
  B <- rbind(c(0.7, 0.3), c(0.02, 0.4))
  net <- simulate_mmsbm(300, B, alpha = c(0.3, 0.9))
  shares <- net$truth$memberships
  expect_gt(ks.test(shares[, 1], "pbeta", 0.3, 0.9)$p.value, 0.001)
  expect_drawn_from(net, shares %*% B %*% t(shares))
  expect_false(anyNA(simulate_mmsbm(500, B, alpha = 0.01)$truth$memberships))
})

test_that("simulate_lsm() draws from distances and effects", {
  set.seed(1)
  net <- simulate_lsm(120, intercept = 0.5, d = 3)
  z <- net$truth$positions
  distance <- as.matrix(dist(z))
  expect_false(net$directed)
  expect_drawn_from(net, plogis(0.5 - distance))
  effects <- matrix(rnorm(240), 120)
  expect_drawn_from(
    simulate_lsm(positions = z, degree = effects),
    plogis(1 - distance + outer(effects[, 1], effects[, 2], "+"))
  )
})

test_that("a network too large for memory is refused", {
  expect_error(simulate_sbm(1e5, 0.5), class = "netgof_too_large")
})
