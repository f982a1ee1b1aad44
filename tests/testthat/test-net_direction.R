test_that("symmetric values are undirected unless told otherwise", {
  y <- example_matrix(FALSE)
  expect_false(as_net(y)$directed)
  expect_true(as_net(y, directed = TRUE)$directed)
  expect_identical(read_as_matrix(y, directed = TRUE), y)
  expect_true(as_net(example_matrix())$directed)
})

test_that("one triangle is ambiguous until the direction is given", {
  y <- example_matrix(FALSE)
  for (empty in c(0L, NA)) {
    for (side in list(upper.tri(y), lower.tri(y))) {
      half <- replace(y, side, empty)
      expect_error(as_net(half), "one triangle")
      expect_identical(read_as_matrix(half, directed = FALSE), y)
      expect_identical(read_as_matrix(half, directed = TRUE), half)
    }
  }
})

test_that("an asymmetric cell of an undirected matrix is named", {
  for (cell in c(1, NA)) {
    y <- example_matrix(FALSE)
    y["Eve", "7"] <- cell
    expect_error(as_net(y, directed = FALSE), "\"Eve\" and \"7\"")
  }
  expect_error(as_net(y), "ambiguous")
})

test_that("an edge list's direction is never guessed silently", {
  read <- function(y, ...) as_net(listed_cells(y, ...))
  expect_message(read(example_matrix()), "be directed")
  expect_message(read(example_matrix(FALSE)), "undirected, as every tie")
  expect_message(read(example_matrix(FALSE), FALSE), "undirected, as no pair")
  gephi <- data.frame(Source = 1:3, Target = 2:4, Type = "Directed", Id = 0:2)
  expect_true(expect_silent(as_net(gephi))$directed)
})
