# Seconds of CPU time to read a million ties among 100,000 nodes, in each form.
source("inst/bench/common.R")

set.seed(1)
n <- 1e5
ids <- sprintf("person %d", seq_len(n))
numbers <- data.frame(from = sample(n, 1e6, TRUE), to = sample(n, 1e6, TRUE))
text <- data.frame(from = ids[numbers$from], to = ids[numbers$to])
file <- tempfile(fileext = ".csv")
data.table::fwrite(text, file)
sparse <- Matrix::sparseMatrix(numbers$from, numbers$to, dims = c(n, n))
graph <- igraph::make_graph(c(t(numbers)), n = n)
net <- suppressMessages(as_net(sparse))

readers <- list(
  "edge list, numbers" = function() as_net(numbers, directed = TRUE),
  "edge list, text, roster" = function() as_net(text, TRUE, nodes = ids),
  "sparse matrix" = function() as_net(sparse),
  "igraph" = function() as_net(graph),
  "CSV file" = function() read_net(file, directed = TRUE),
  "net (checks only)" = function() as_net(net)
)
least <- function(read) {
  min(replicate(3, cpu_seconds(suppressMessages(read()))))
}
save_table(data.frame(form = names(readers),
                      seconds = vapply(readers, least, 0)), "read")
