test_that("a non-respondent's sent ties are unobserved, and no others", {
  y <- example_matrix()
  expect_message(net <- as_net(y, missing = "007"), "dropped 2 ties")
  y["007", -2] <- NA
  expect_identical(as.matrix(net), y)
  y <- example_matrix(FALSE)
  net <- as_net(y, missing = "Eve")
  y[5, -5] <- y[-5, 5] <- NA
  expect_identical(as.matrix(net), y)
  expect_error(as_net(y, missing = "Eva"), "Eva")
})
