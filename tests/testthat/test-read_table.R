test_that("the first row is a header or a tie, as its cells tell", {
  ties <- function(lines, ...) {
    sum(load_as_matrix(text_file(lines), directed = TRUE, ...))
  }
  body <- c("a,b", "b,c")
  expect_identical(ties(body), 2L)
  expect_identical(ties(c("8,9", "1,2", "2,3")), 3L)
  expect_identical(ties(c("SOURCE,Target", body, "SOURCE,Target")), 2L)
  expect_identical(ties(c("node1,node2", body)), 2L)
  expect_identical(ties(c("A title", "p,q", "1,2", "2,3", "3,1")), 3L)
  unclear <- c("x,y", body)
  expect_error(ties(unclear), "header.*skip")
  expect_identical(ties(unclear, header = TRUE), 2L)
  expect_identical(ties(unclear, header = FALSE), 3L)
  expect_identical(ties(unclear, skip = 1), 2L)
  expect_identical(ties(unclear, nodes = letters[1:3]), 2L)
  expect_identical(ties(unclear, nodes = letters), 3L)
})

test_that("a matrix is read with or without either of its margins", {
  y <- unname(example_matrix())
  file <- tempfile(fileext = ".txt")
  for (ids in list(1:5, letters[1:5], paste0("n", 1:5))) {
    dimnames(y) <- list(ids, ids)
    for (margins in list(c(TRUE, TRUE), c(TRUE, FALSE), c(FALSE, TRUE),
                         c(FALSE, FALSE))) {
      utils::write.table(y, file, row.names = margins[1],
                         col.names = margins[2])
      expect_identical(load_as_matrix(file, ids), y)
    }
  }
})

test_that("a refusal names the cause, and what was passed over", {
  lines <- c("Wave 1", ",a,b,c", "a,0,1,0", "b,1,0,1", "c,1,0,0", "Sum,2,1,1")
  expect_error(read_net(text_file(lines)), "only: \"Sum\".*Wave 1")
})

test_that("a roster file gives ids as text and typed attributes", {
  ties <- text_file(c("from,to", "007,7", "7,b"))
  roster <- function(...) {
    suppressMessages(read_net(ties, text_file(c(...))))$nodes
  }
  ids <- c("7", "007", "b", "Di Lee")
  expect_identical(
    roster("Our class", "ID;age;sex", paste0(ids, ";", c(1:3, ""), ";F")),
    data.frame(id = ids, age = c(1:3, NA), sex = "F")
  )
  expect_identical(roster(ids)$id, ids)
  expect_identical(roster(",who", paste0(1:4, ",", ids))$id, ids)
  expect_identical(roster("Name", ids)$id, ids)
  expect_error(roster(rev(ids)), "header or a node")
})
