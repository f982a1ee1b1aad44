test_that("unobserved dyads have one form, however they are given", {
  row <- cbind(2, c(1, 3, 4))
  for (directed in c(TRUE, FALSE)) {
    listed <- new_net(1:4, directed, cbind(3, 1), rbind(row, c(3, 4)))
    expect_identical(new_net(1:4, directed, cbind(3, 1), cbind(3, 4), 2),
                     listed)
    expect_identical(listed$silent, 2L)
    expect_identical(listed$missing, cbind(3L, 4L))
    expect_equal(n_unobserved(listed),
                 sum(is.na(as.matrix(listed))) / (2 - directed))
  }
})

test_that("printing shows nodes, direction, ties, gaps and isolates", {
  net <- as_net(example_matrix(FALSE))
  expect_output(print(net), "An undirected network: 5 nodes, 4 ties")
  expect_output(print(net), "1 unobserved dyad, 1 isolate")
  expect_output(print(as_net(example_matrix(), missing = "Eve")),
                "6 unobserved dyads (1 non-respondent)", fixed = TRUE)
})

test_that("a hand-edited net is an error", {
  edits <- list(
    ties = karate$ties[78:1, ], ties = karate$ties + 1L, ties = "a",
    ties = karate$ties[, 2:1], ties = NULL, missing = karate$ties, silent = 1L,
    silent = NA_integer_, directed = NA, nodes = karate$nodes[1:5, ], nodes = 3
  )
  for (i in seq_along(edits)) {
    net <- karate
    net[[names(edits)[i]]] <- edits[[i]]
    expect_error(as_net(net), "not a valid net")
    expect_error(as.matrix(net), "not a valid net")
  }
})

test_that("a dense matrix that cannot fit is refused", {
  net <- new_net(1:1e5, FALSE, cbind(1, 2))
  expect_error(as.matrix(net), "40 GB", class = "netgof_too_large")
})
