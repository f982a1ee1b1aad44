test_that("a roster orders the nodes, keeps isolates and bounds the ids", {
  edges <- cbind(c("a", "b"), c("b", "c"))
  roster <- data.frame(name = c("z", "c", "b", "a"), age = 1:4)
  net <- as_net(edges, TRUE, roster)
  expect_identical(node_data(net), data.frame(id = roster$name, age = 1:4))
  expect_identical(net$ties, cbind(3:4, 2:3))
  expect_error(as_net(edges, TRUE, roster[-2, ]), "not in the roster.*\"c\"")
  expect_error(as_net(edges, TRUE, roster[c(1:4, 1), ]), "duplicate")
})

test_that("a roster names an unnamed matrix in order, or by position", {
  y <- example_matrix()
  expect_identical(read_as_matrix(unname(y), nodes = rownames(y)), y)
  expect_identical(unname(read_as_matrix(unname(y), nodes = 5:1)),
                   unname(y)[5:1, 5:1])
  expect_error(as_net(unname(y), nodes = letters), "26 ids for 5")
})
