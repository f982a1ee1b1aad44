test_that("ids are labels, of whatever type", {
  edges <- data.frame(from = c(0, 1e5, 205), to = factor(c(205L, 0L, 101L)))
  net <- as_net(edges, directed = TRUE)
  expect_identical(node_ids(net), c("0", "101", "205", "100000"))
  expect_identical(net$ties, cbind(c(1L, 3L, 4L), c(3L, 2L, 1L)))
  expect_message(as_net(cbind(c("007", "7"), c("7", "b")), TRUE), "look alike")
  expect_message(as_net(cbind(1:5, c(2:5, "#REF!")), TRUE), "among the numbers")
})

test_that("repeats and loops are reported in one message", {
  edges <- cbind(c(1, 2, 2, 3, 3), c(2, 1, 3, 3, 2))
  expect_identical(
    capture_messages(as_net(edges[c(1, 1:5), ], directed = TRUE)),
    "Read 3 nodes and 4 ties: dropped 1 loop; merged 1 repeat."
  )
  expect_message(as_net(edges, directed = FALSE), "2 ties.*merged 2 repeats")
})

test_that("rows that disagree, or lack a sender, are errors", {
  edges <- data.frame(from = c(1, 2, 2), to = c(2, 1, 3), tie = c(1, 0, 1))
  expect_error(as_net(edges, directed = FALSE), "\"2\" and \"1\"")
  edges$from[2] <- NA
  expect_error(as_net(edges, directed = TRUE), "Row 2")
})

test_that("a sender alone is a node without ties", {
  edges <- data.frame(from = c("a", "b", "z"), to = c("b", "c", ""))
  expect_identical(rowSums(read_as_matrix(edges, TRUE)),
                   c(a = 1, b = 1, c = 0, z = 0))
})

test_that("people and their events are refused", {
  visits <- data.frame(who = c("a", "b", "b", "c"), at = c("x", "x", "y", "y"))
  expect_error(as_net(visits, directed = FALSE), "two-mode")
  expect_message(as_net(visits, FALSE, form = "edges"), "two-mode")
})
