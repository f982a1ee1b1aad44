test_that("the talk's five-node example has its published shares", {
  house <- new_net(1:5, FALSE, cbind(c(1, 2, 3, 4, 1, 2), c(2, 3, 4, 1, 5, 5)))
  check <- observe(house)
  expect_equal(unname(check$pobs.deg), c(0, 0, 0.6, 0.4, 0))
  expect_equal(unname(check$pobs.dist), c(0.6, 0.4, 0, 0, 0))
  expect_equal(unname(check$pobs.espart), c(0.5, 0.5, 0, 0))
})

test_that("counts are right around the word boundaries, sparse and dense", {
  set.seed(1)
  for (n in c(3, 63, 64, 65, 129, 257)) {
    for (density in c(0.4, 3, n / 3) / n) {
      expect_algebra(random_nets(1, n, density, directed = FALSE)[[1]])
      expect_algebra(random_nets(1, n, density, directed = TRUE)[[1]])
    }
  }
})

test_that("counts are right without the vector instructions", {
  set.seed(2)
  with_baseline_kernels({
    expect_algebra(random_nets(1, 129, 0.3)[[1]])
    expect_algebra(random_nets(1, 257, 0.02, directed = TRUE)[[1]])
  })
})

test_that("counts are right on real and extreme networks", {
  nets <- c(list(karate, monks, lawyers), extreme_nets(TRUE),
            extreme_nets(FALSE))
  for (net in nets) expect_algebra(net)
})

test_that("lists and bit rows count the same shared partners", {
  set.seed(3)
  for (directed in c(FALSE, TRUE)) {
    dense <- random_nets(1, 30, 0.4, directed)[[1]]
    among_isolates <- new_net(1:900, directed, dense$ties)
    expect_equal(observe(among_isolates)$obs.espart[1:29],
                 observe(dense)$obs.espart)
    expect_equal(observe(among_isolates)$obs.dspart[2:29],
                 observe(dense)$obs.dspart[-1])
  }
})

test_that("triads and scalars equal igraph's", {
  skip_if_not_installed("igraph")
  set.seed(4)
  nets <- c(list(karate, lawyers), random_nets(2, 65, 0.1),
            random_nets(2, 64, 0.05, TRUE), random_nets(2, 20, 0.6, TRUE))
  for (net in nets) {
    graph <- igraph::make_graph(t(net$ties), n_nodes(net),
                                directed = net$directed)
    check <- observe(net)
    y <- as.matrix(net)
    arcs <- igraph::graph_from_adjacency_matrix(y)
    types <- if (net$directed) 1:16 else c(1, 3, 11, 16)
    expect_equal(unname(check$obs.triadcensus),
                 igraph::triad_census(arcs)[types])
    paths <- y %*% y
    expect_equal(check$obs.user, c(
      edges = igraph::ecount(graph),
      reciprocity = if (net$directed) igraph::reciprocity(graph),
      transitivity = if (net$directed) {
        sum(paths * y) / (sum(paths) - sum(diag(paths)))
      } else {
        igraph::transitivity(graph)
      },
      assortativity = igraph::assortativity_degree(graph),
      degree_sd = sd(igraph::degree(graph))
    ))
  }
})

test_that("distances in large sparse networks equal igraph's", {
  skip_if_not_installed("igraph")
  set.seed(5)
  for (directed in c(FALSE, TRUE)) {
    for (size in c(0, 1500, 5000)) {
      net <- new_net(1:1500, directed, sample(1500, 2 * size, replace = TRUE))
      graph <- igraph::make_graph(t(net$ties), 1500, directed = directed)
      expected <- igraph::distance_table(graph)
      found <- unname(observe(net, "distance")$obs.dist)
      expect_equal(found[found > 0], c(expected$res, expected$unconnected))
    }
  }
})

test_that("a large network keeps its filled bins and drops the empty tail", {
  n <- 3000
  ring <- observe(new_net(1:n, FALSE, cbind(1:n, c(2:n, 1))))
  expect_equal(unname(ring$obs.dist), c(rep(n, n / 2 - 1), n / 2, 0))
  expect_equal(ring$obs.deg, c("0" = 0, "1" = 0, "2" = n))
  star <- observe(new_net(1:n, FALSE, cbind(1, 2:n)))
  expect_equal(star$obs.deg[star$obs.deg > 0], c("1" = n - 1, "2999" = 1))
})

test_that("a node that only sends ties shows in odegree, not idegree", {
  check <- observe(new_net(1:6, TRUE, cbind(1, 2:6)))
  expect_equal(unname(check$obs.odeg), c(5, 0, 0, 0, 0, 1))
  expect_equal(unname(check$obs.ideg), c(1, 5, 0, 0, 0, 0))
})

test_that("defaults follow the network's kind", {
  expect_equal(summary(observe(karate, NULL))$statistic,
               c("degree", "espartners", "distance", "overall"))
  expect_equal(summary(observe(monks, NULL))$statistic,
               c("idegree", "odegree", "espartners", "distance", "reciprocity",
                 "overall"))
})

test_that("names, formulas and lists ask for the same statistics", {
  expected <- observe(karate, c("degree", "edges"))
  expect_equal(observe(karate, ~ degree + edges), expected)
  expect_equal(observe(karate, ~ degree + edges - model), expected)
  expect_equal(observe(karate, list("degree", ~ edges + degree)), expected)
})

test_that("unknown, unsuited and unnamed statistics are refused", {
  expect_error(observe(karate, "{degre}"), "[{]degre[}].*not a statistic")
  expect_error(observe(karate, "reciprocity"), "an undirected")
  expect_error(observe(monks, "degree"), "idegree")
  expect_error(observe(karate, ~ degree - distance), "not a statistic")
  for (stats in list(n_nodes, list(n_nodes), list(degree = n_nodes),
                     list(a = n_nodes, a = n_nodes))) {
    expect_error(observe(karate, stats), "name of its own")
  }
  for (stats in list(NA, NA_character_, 1, character(), list(), a ~ degree)) {
    expect_error(observe(karate, stats), "`stats` must")
  }
})
