test_that("the option named for a failure cures it", {
  set.seed(1)
  checks <- ppc(lawyers, list(SBM(2), SBM(2, mutual = TRUE)), "reciprocity",
                nsim = 200)
  expect_match(printed(checks[[1]]), "For reciprocity: try `mutual = TRUE`")
  expect_gt(overall(checks[[2]]), 0.05)
  expect_false(grepl("For ", printed(checks[[2]])))
  checks <- ppc(karate, list(SBM(1), SBM(1, degree = TRUE)), "degree")
  expect_match(printed(checks[[1]]), "For degree: try `degree = TRUE`")
  expect_gt(overall(checks[[2]]), overall(checks[[1]]))
})

test_that("a cap on nominations is not blamed on missing degree effects", {
  set.seed(2)
  named <- vapply(1:30, function(i) sample((1:30)[-i], 3), numeric(3))
  net <- new_net(1:30, TRUE, cbind(rep(1:30, each = 3), c(named)))
  expect_match(printed(ppc(net, SBM(1), "odegree", nsim = 200)),
               "no option evens them out. A cap on nominations")
})

test_that("advice never names an option that the model has or cannot take", {
  expect_match(option_remedy(LSM(2, degree = TRUE), "degree", ""), "already")
  expect_match(option_remedy(MMSBM(2), "mutual", ""), "has no option")
  expect_match(option_remedy(SBM(2, degree = TRUE), "mutual", ""), "not both")
  expect_false(grepl("degree", closure_remedy(LSM(2, degree = TRUE))))
})
