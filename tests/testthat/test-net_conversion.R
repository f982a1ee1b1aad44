test_that("a net survives the trip through a data frame or a network", {
  for (directed in c(TRUE, FALSE)) {
    net <- as_net(example_matrix(directed), missing = "Eve")
    expect_identical(as_net(as.data.frame(net), directed, node_data(net)), net)
    skip_if_not_installed("network")
    graph <- network::as.network(net)
    expect_equal(as.matrix(graph), as.matrix(net))
    expect_identical(as_net(graph), net)
  }
  expect_identical(
    network::get.vertex.attribute(network::as.network(monks), "group"),
    as.character(node_data(monks)$group)
  )
})

test_that("an igraph has the ties and attributes, and warns of the gaps", {
  skip_if_not_installed("igraph")
  graph <- igraph::as.igraph(lawyers)
  expect_equal(igraph::as_adjacency_matrix(graph, sparse = FALSE),
               as.matrix(lawyers))
  expect_identical(node_data(graph)$office,
                   as.character(node_data(lawyers)$office))
  expect_warning(igraph::as.igraph(as_net(example_matrix())), "2 unobserved")
})
