test_that("network formats keep their direction, names and isolates", {
  skip_if_not_installed("igraph")
  files <- list(
    .net = c("*Vertices 4", "1 \"a\"", "2 \"b\"", "3 \"c\"", "4 \"d\"", "*Arcs",
             "1 2", "3 2"),
    .gml = c("graph [ directed 1",
             sprintf("node [ id %d label \"%s\" ]", 0:3, letters[1:4]),
             sprintf("edge [ source %d target 1 ]", c(0, 2)), "]"),
    .GraphML = c("<graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">",
                 "<graph edgedefault=\"directed\">",
                 sprintf("<node id=\"%s\"/>", letters[1:4]),
                 sprintf("<edge source=\"%s\" target=\"b\"/>", c("a", "c")),
                 "</graph></graphml>")
  )
  for (ext in names(files)) {
    expect_identical(read_net(text_file(files[[ext]], ext)),
                     new_net(letters[1:4], TRUE, cbind(c(1, 3), 2)))
    expect_error(read_net(text_file("<[*", ext)), "Cannot read")
  }
})

test_that("a Pajek file may have no names", {
  skip_if_not_installed("igraph")
  file <- text_file(c("*Vertices 3", "*Edges", "1 2"), ".net")
  expect_identical(read_net(file), new_net(1:3, FALSE, cbind(1, 2)))
})

test_that("a Matrix Market file is read, unless it is cut short", {
  lines <- c("%%MatrixMarket matrix coordinate pattern symmetric", "4 4 2",
             "2 1", "3 2")
  expect_identical(read_net(text_file(lines, ".mtx")),
                   new_net(1:4, FALSE, cbind(1:2, 2:3)))
  expect_error(read_net(text_file(lines[-4], ".mtx")), "Cannot read")
})

test_that("a workbook's sheets are read like text files", {
  skip_if_not_installed("readxl")
  file <- test_path("fixtures", "example.xlsx")
  y <- example_matrix()
  expect_message(net <- read_net(file, rownames(y), directed = TRUE),
                 "first of 2 sheets")
  expect_identical(as.matrix(net), y)
  expect_identical(load_as_matrix(file, sheet = "matrix"), y)
  expect_error(read_net(file, sheet = 3), "Cannot read")
})

test_that("each argument is checked by name", {
  file <- text_file(c("from,to", "a,b", "b,c"))
  for (arg in c("file", "nodes", "header", "skip", "encoding", "sep", "sheet",
                "directed", "direction")) {
    for (bad in list(NA, -1, 0.5, "", list(1), character())) {
      arguments <- list(file = file)
      arguments[[arg]] <- bad
      expect_error(do.call(read_net, arguments), arg)
    }
  }
  expect_error(read_net(tempdir()), "file that exists")
  expect_error(read_net(file, encoding = "nonsense"), "encoding")
})
