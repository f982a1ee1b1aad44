test_that("blocks may be labels, sizes or shares", {
  expect_equal(as_blocks(NULL, 6, 3), c(1, 1, 2, 2, 3, 3))
  expect_equal(as_blocks(c(1, 4), 5, 2), c(1, 2, 2, 2, 2))
  expect_equal(as_blocks(c(0.2, 0.8), 5, 2), c(1, 2, 2, 2, 2))
  expect_equal(as_blocks(factor(c("b", "a", "b")), 3, 2), c(2, 1, 2))
  expect_error(as_blocks(c(2, 2), 5, 2), "sum to 5")
  expect_error(as_blocks(c(1, 2, 3), 3, 2), "from 1 to 2")
})

test_that("every argument of the simulators is checked", {
  B <- diag(0.5, 2)
  for (bad in list(NA, -1e9, numeric(), "1", list(1))) {
    expect_error(simulate_sbm(bad, B), "`n`")
    expect_error(simulate_sbm(6, bad), "`B`")
    for (arg in c("blocks", "directed", "degree", "mutual")) {
      given <- setNames(list(bad), arg)
      expect_error(do.call(simulate_sbm, c(list(6, B), given)), arg)
    }
    for (arg in c("intercept", "positions", "d", "sd", "degree", "mutual")) {
      given <- setNames(list(bad), arg)
      expect_error(do.call(simulate_lsm, c(list(6), given)), arg)
    }
    expect_error(simulate_mmsbm(6, B, alpha = bad), "alpha")
    expect_error(simulate_mmsbm(6, B, memberships = bad), "memberships")
  }
  expect_error(simulate_sbm(6, 50), "from 0 to 1")
  expect_error(simulate_sbm(6, rbind(0:1, 0), directed = FALSE), "asymmetric")
  expect_error(simulate_sbm(6, 0.2, mutual = 0.3), "both ties")
  expect_error(simulate_mmsbm(B = B, memberships = diag(0.5, 3, 2)), "sum to 1")
})
