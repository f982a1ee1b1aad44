test_that("a subset is the matrix of the chosen nodes", {
  net <- suppressMessages(as_net(lawyers, missing = c(2, 3, 60)))
  kept <- node_data(net)$office == "Boston"
  boston <- subset(net, office == "Boston")
  expect_identical(boston, as_net(as.matrix(net)[kept, kept],
                                  nodes = node_data(net)[kept, ]))
  expect_identical(subset(net, rev(node_ids(boston))), boston)
  y <- example_matrix()
  expect_identical(as.matrix(subset(as_net(y), id != "007")), y[-2, -2])
})

test_that("a bad choice of nodes is an error", {
  expect_error(subset(monks, TRUE), "for each node")
  expect_error(subset(monks, 1:5), "not in the network")
  expect_error(subset(monks, id == "Peter"), "at least three")
})
