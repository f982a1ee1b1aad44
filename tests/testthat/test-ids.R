test_that("an id is the same as a number, as text and as a factor", {
  for (id in list(1e5, 100000L, "100000", " 100000\u00a0", factor(1e5))) {
    expect_identical(as_ids(id), "100000")
  }
  expect_identical(as_ids(c(-0, 1.5, 2^53, NA)),
                   c("0", "1.5", "9007199254740992", NA))
  expect_identical(as_ids("A\u00a0 B"), "A B")
  expect_identical(as_ids(c("007", "1E5", "", "Zoe\u0308")),
                   c("007", "1E5", NA, "Zo\u00eb"))
})

test_that("ids are matched as labels, never as positions", {
  net <- new_net(c(30, 1, 2), TRUE, cbind(1, 2))
  expect_identical(match_nodes(c(1, 30), net), c(2L, 1L))
  expect_error(match_nodes(3, net), "not in the network: \"3\"")
})
