test_that("print says where and in which direction a model fails", {
  set.seed(1)
  hubs <- new_net(1:30, FALSE, rbind(cbind(1, 2:30), cbind(2, 3:27)))
  text <- printed(against_random(hubs, 0.12, c("degree", "edges")))
  expect_match(text, "does not fit")
  expect_match(text, "degree FAILS .* more nodes of degree 26 or above than")
  expect_match(text, "edges ok")
  text <- printed(against_random(extreme_nets(TRUE, 12)[[4]], 0.45, NULL))
  expect_match(text, "more dyads with no path")
  expect_match(text, "fewer dyads at distance 2")
  expect_match(text, "reciprocity FAILS .* higher than the model gives: 1,")
})

test_that("a pass is not called a proof", {
  expect_match(printed(observe(karate)), "does not prove the model")
  expect_match(printed(observe(karate)), "no p-value can reach 0.05")
  expect_match(printed(observe(extreme_nets(TRUE)[[1]], "reciprocity")),
               "No verdict")
})

test_that("users' names are printed as they are", {
  check <- observe(karate, list("{1 + 1} %s" = n_nodes))
  expect_match(printed(check), "{1 + 1} %s", fixed = TRUE)
})
