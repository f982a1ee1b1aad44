# Named nodes, an isolate and an unobserved pair.
example_matrix <- function(directed = TRUE) {
  ids <- c("Ann Lee", "007", "Zo\u00eb", "7", "Eve")
  y <- matrix(0L, 5, 5, dimnames = list(ids, ids))
  y[cbind(c(1, 2, 2, 3, 4), c(2, 1, 3, 4, 1))] <- 1L
  y[1, 3] <- y[3, 1] <- NA
  if (directed) y else pmax(y, t(y))
}

# A row for each cell that is not 0, or for each pair if undirected.
listed_cells <- function(y, directed = TRUE) {
  cells <- which((is.na(y) | y != 0) & (directed | upper.tri(y)), TRUE)
  data.frame(from = rownames(y)[cells[, 1]], to = rownames(y)[cells[, 2]],
             tie = y[cells])
}

read_as_matrix <- function(...) {
  as.matrix(suppressMessages(as_net(...)))
}

load_as_matrix <- function(...) {
  as.matrix(suppressMessages(read_net(...)))
}

text_file <- function(lines, ext = ".csv", eol = "\n", encoding = "UTF-8") {
  file <- tempfile(fileext = ext)
  text <- enc2utf8(paste0(lines, eol, collapse = ""))
  writeBin(iconv(text, "UTF-8", encoding, toRaw = TRUE)[[1]], file)
  file
}

table_lines <- function(table, sep = ",") {
  c(paste(names(table), collapse = sep), do.call(paste, c(table, sep = sep)))
}
