test_that("what read.csv() makes of a matrix is understood", {
  skip_if_not(l10n_info()[["UTF-8"]])
  y <- example_matrix()
  file <- tempfile()
  for (ids in list(c("A B", "007", "c", "d-e", "f"), c(1e5, 3:0), 1:5)) {
    dimnames(y) <- rep(list(as_ids(ids)), 2)
    utils::write.csv(y[, 5:1], file)
    expect_identical(read_as_matrix(utils::read.csv(file)), y)
    expect_identical(read_as_matrix(utils::read.csv(file, row.names = 1)), y)
    utils::write.csv(y, file, row.names = FALSE)
    expect_identical(read_as_matrix(utils::read.csv(file), nodes = ids), y)
  }
  expect_identical(read_as_matrix(as.data.frame(unname(y))), y)
  utils::write.csv(unname(y), file)
  expect_identical(read_as_matrix(utils::read.csv(file)), y)
})

test_that("a header may change case, but a total is no node", {
  y <- example_matrix()
  expect_identical(read_as_matrix(`colnames<-`(y, toupper(colnames(y)))), y)
  expect_identical(read_as_matrix(cbind(as.data.frame(y),
                                        id = rownames(y), row.names = NULL)), y)
  expect_error(as_net(rbind(y, Total = 1)), "one side only: \"Total\"")
})

test_that("the diagonal is ignored, whatever it holds", {
  y <- example_matrix()
  for (filler in list(NA, 9, "X")) {
    expect_identical(read_as_matrix(`diag<-`(y, filler)), y)
  }
  expect_message(as_net(`diag<-`(y, 1)), "dropped 5 loops")
})

test_that("a cross-table may lack some rows and columns", {
  edges <- data.frame(from = c("a", "b", "b"), to = c("b", "a", "c"))
  expect_identical(as_net(table(edges)), as_net(edges, directed = TRUE))
  expect_error(as_net(table(c(1:4, 4), c(1, 2, 1, 1, 2))), "two-mode")
})

test_that("blank cells are zeros only in a matrix without zeros", {
  y <- example_matrix()
  expect_identical(read_as_matrix(ifelse(is.na(y), "", y)), y)
  expect_identical(read_as_matrix(ifelse(y == 0, "", y)), y)
  expect_message(as_net(ifelse(y == 0, NA, y), TRUE), "replace it by 0")
})

test_that("every class of Matrix gives the matrix that it stands for", {
  y <- example_matrix(FALSE)
  sparse <- Matrix::Matrix(y, sparse = TRUE)
  for (x in list(sparse, methods::as(sparse, "TsparseMatrix"),
                 methods::as(sparse, "RsparseMatrix"), sparse == 1,
                 Matrix::Matrix(y, sparse = FALSE))) {
    expect_identical(read_as_matrix(x), y)
  }
  expect_identical(read_as_matrix(Matrix::triu(sparse), directed = FALSE), y)
  expect_error(as_net(Matrix::triu(sparse)), "one triangle")
  stored <- Matrix::sparseMatrix(1:3, c(2, 1, 1), x = c(1, 1, 0),
                                 dims = c(3, 3))
  pattern <- Matrix::sparseMatrix(1, 2, dims = c(3, 3), symmetric = TRUE)
  expect_identical(as_net(stored), new_net(1:3, FALSE, cbind(1, 2)))
  expect_identical(as_net(pattern), as_net(stored))
})

test_that("two-mode, misnamed and twice-named matrices are refused", {
  y <- example_matrix()
  expect_error(as_net(y[, 1:3]), "two-mode")
  expect_error(as_net(unname(y[, 1:2])), "two-mode")
  expect_error(as_net(Matrix::Matrix(y[, 1:4])), "two-mode")
  expect_error(as_net(`colnames<-`(y, letters[1:5])), "two-mode")
  events <- data.frame(who = letters[1:3], e1 = 1, e2 = 0:2 %% 2, e3 = 0)
  expect_error(as_net(events), "two-mode")
  colnames(y)[5] <- "Eva"
  expect_error(as_net(y), "Eve.*Eva")
  dimnames(y) <- rep(list(c("a", "b", "a", "c", "d")), 2)
  expect_error(as_net(y), "duplicate node names.*\"a\"")
})
