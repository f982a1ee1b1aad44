answers <- data.frame(ego = c("a", "b", "c"), alter1 = c("b", "NA", NA),
                      alter2 = c("d", "c", ""), alter3 = NA)
answered <- rbind(a = c(a = 0L, b = 1L, c = 0L, d = 1L), b = c(0L, 0L, 1L, 0L),
                  c = 0L, d = c(NA, NA, NA, 0L))

test_that("naming nobody differs from not answering", {
  expect_identical(read_as_matrix(answers), answered)
  expect_identical(read_as_matrix(unname(as.matrix(answers))), answered)
  expect_identical(read_as_matrix(list(a = c("b", "d"), b = "c", c = NULL)),
                   answered)
  expect_message(as_net(answers), "2 nodes receiving ties but sending none")
  expect_identical(suppressMessages(as_net(answers, NULL, letters[1:5]))$silent,
                   4:5)
})

test_that("ragged files are read, however late the widest row", {
  file <- text_file(c("Ego,Alter 1,Alter 2", "a,b,d", "b,c", "c"))
  expect_identical(load_as_matrix(file), answered)
  lines <- paste0(1:400, ",", c(2:400, 1))
  lines[250] <- "250,1,2,3,4"
  y <- load_as_matrix(text_file(lines), form = "nominations")
  expect_identical(unname(which(y[250, ] == 1)), 1:4)
})

test_that("numbered ids and other columns do not confuse the form", {
  survey <- data.frame(id = 1:3, age = 9, friend1 = c(2, 3, 1),
                       friend2 = c(3, NA, NA))
  expect_message(net <- as_net(survey), "ignored the column \"age\"")
  expect_identical(net$ties, cbind(c(1L, 1:3), c(2L, 3L, 3L, 1L)))
  expect_error(as_net(cbind(survey, foe1 = 2, foe2 = 3)), "several series")
})

test_that("one nomination makes an undirected tie", {
  y <- replace(answered, is.na(answered), 0L)
  expect_identical(read_as_matrix(answers, directed = FALSE), pmax(y, t(y)))
})
