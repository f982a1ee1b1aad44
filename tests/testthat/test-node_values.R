test_that("values go by name, or by position if one side has no names", {
  named <- new_net(c("a", "b", "c"), FALSE, NULL)
  numbered <- new_net(1:3, FALSE, NULL)
  x <- c(c = 3, a = 1, b = 2)
  expect_equal(node_values(x, named, "x"), c(1, 2, 3))
  expect_equal(node_values(unname(x), named, "x"), c(3, 1, 2))
  expect_equal(node_values(x, numbered, "x"), c(3, 1, 2))
  expect_equal(node_values(setNames(x, x), numbered, "x"), c(1, 2, 3))
  expect_error(node_values(c(d = 1, e = 2, f = 3), named, "x"), "named \"a\"")
  expect_error(node_values(setNames(x, 0:2), numbered, "x"), "named \"3\"")
  expect_error(node_values(c(x, a = 5), named, "x"), "twice")
  expect_error(node_values(list(1, 2, 3), named, "x"), "a vector")
})

test_that("a missing value names the node and the way out", {
  nodes <- data.frame(id = c("ann", "bob", "cy"), age = c(30, NA, 50))
  expect_error(
    fit_net(new_net(nodes, FALSE, NULL), LSM(covariates = ~ absdiff("age"))),
    "bob.*subset"
  )
})
