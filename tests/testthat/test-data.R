test_that("the data sets have their published sizes and groups", {
  expect_identical(sum(as.matrix(karate)), 2L * 78L)
  expect_equal(rowSums(as.matrix(karate))[c(1, 34)], c("1" = 16, "34" = 17))
  expect_identical(tabulate(node_data(karate)$club), c(17L, 17L))
  expect_identical(sum(as.matrix(monks)), 88L)
  expect_setequal(node_ids(subset(monks, group == "Outcasts")),
                  c("Basil", "Amand", "Elias", "Simplicius"))
  expect_identical(sum(as.matrix(lawyers)), 575L)
  expect_identical(c(table(node_data(lawyers)$office)),
                   c(Boston = 48L, Hartford = 19L, Providence = 4L))
})
