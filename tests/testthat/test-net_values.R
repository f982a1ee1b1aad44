test_that("weights need a threshold, and a tie is at or above it", {
  y <- example_matrix()
  weights <- replace(y * 3, y == 0 & row(y) != col(y), 2.5)
  expect_error(as_net(weights), "threshold")
  expect_identical(read_as_matrix(weights, threshold = 3), y)
  expect_identical(read_as_matrix(listed_cells(weights), TRUE, rownames(y),
                                  threshold = 3), y)
  expect_error(as_net(replace(y, 2, 9)), "codes: 9")
  expect_error(as_net(-y), "codes: -1")
})

test_that("the tie column is found, named or ignored", {
  edges <- data.frame(from = 1:4, to = c(2:4, 1), likes = c(1, 0, NA, 1))
  count <- function(...) nrow(suppressMessages(as_net(edges, TRUE, ...))$ties)
  expect_identical(count(), 2L)
  edges$helps <- c("yes", "no", "no", "no")
  expect_error(count(), "likes.*helps")
  expect_identical(count(tie = "helps"), 1L)
  expect_identical(count(tie = FALSE), 4L)
  expect_error(count(tie = "hates"), "hates")
  expect_error(count(tie = FALSE, threshold = 2), "no values")
  edges$helps[2] <- "{maybe}"
  expect_error(count(tie = "helps"), "{maybe}", fixed = TRUE)
})

test_that("a decimal comma is read unless it could mark thousands", {
  expect_identical(as_numbers(c("0,5", "1.0", "n/a")), c(0.5, 1, NA))
  expect_true(is.nan(as_numbers("1,000")))
})
