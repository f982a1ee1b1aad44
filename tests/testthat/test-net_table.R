test_that("a shape with two readings needs its form", {
  x <- cbind(c(0, 2, 1), c(1, 0, 2), c(1, 1, 0))
  expect_error(as_net(x), "edge list or an adjacency matrix")
  expect_error(as_net(cbind(1:2, 2:3)), "edge list or an adjacency matrix")
  expect_message(net <- as_net(x, TRUE, form = "edges"), "column 3")
  expect_identical(net$ties, cbind(c(1L, 3L), 2:1))
  expect_equal(unname(read_as_matrix(x, form = "matrix", threshold = 1)),
               sign(x))
})

test_that("row numbers are not taken for senders", {
  edges <- data.frame(X = 1:3, a = c("p", "q", "r"), b = c("q", "r", "p"))
  expect_identical(node_ids(as_net(edges, TRUE)), c("p", "q", "r"))
})
