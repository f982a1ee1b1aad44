test_that("a user's function sees the replicates that the built-ins count", {
  set.seed(1)
  y <- as.matrix(lawyers)
  y[3, -3] <- y[5, 6:40] <- NA
  fit <- fit_net(as_net(y, nodes = node_data(lawyers)), SBM(2), threads = 1)
  own <- function(net) {
    c(ties = sum(as.matrix(net), na.rm = TRUE),
      gaps = sum(is.na(as.matrix(net))),
      offices = length(unique(node_data(net)$office)))
  }
  check <- ppc(fit, list("edges", own = own), nsim = 30, threads = 2)
  expect_equal(check$sim.user[, "own.ties"], check$sim.user[, "edges"])
  expect_equal(unique(check$sim.user[, "own.gaps"]), 105)
  expect_equal(unique(check$sim.user[, "own.offices"]), 3)
})

test_that("replicates are masked as the data are", {
  for (directed in c(FALSE, TRUE)) {
    complete <- extreme_nets(directed)[[2]]
    net <- new_net(1:8, directed, cbind(1, 2), cbind(3, 4:5), silent = 8)
    check <- ppc(net, stats = "edges", replicates = list(complete))
    expect_equal(c(check$sim.user), nrow(complete$ties) - 2 - 7)
  }
})

test_that("an undefined statistic is NA, is counted, and leaves the test", {
  empty <- extreme_nets(TRUE)[[1]]
  one_way <- new_net(1:8, TRUE, cbind(1, 2))
  both_ways <- new_net(1:8, TRUE, cbind(1:2, 2:1))
  stats <- list("reciprocity", inverse = function(net) 1 / nrow(net$ties))
  check <- ppc(both_ways, stats = stats,
               replicates = rep(list(empty, one_way), c(5, 3)))
  expect_equal(summary(check)$undefined, c(5, 5, NA))
  expect_equal(summary(check)$p_value[1], 1 / 4)
  expect_identical(check$sim.user[, 1], rep(c(NA, 0), c(5, 3)))
  expect_match(printed(check), "reciprocity is undefined on 5 of")
})

test_that("a faulty function is named", {
  expect_error(observe(karate, list(bad = function(net) stop("no"))),
               "\"bad\" failed")
  expect_error(observe(karate, list(bad = function(net) "a")), "return numbers")
  expect_error(
    ppc(karate, stats = list(bad = function(net) net$ties[, 1]),
        replicates = list(new_net(node_ids(karate), FALSE, cbind(1, 2)))),
    "as many numbers"
  )
})

test_that("batches cover every number once and in order", {
  expect_equal(in_batches(25, 2, NULL, function(batch, done) batch), 1:25)
})
