# Writes the example files in inst/extdata from the `lawyers` data set. Run it
# from the package's root, with netgof installed.
library(netgof)

partners <- subset(lawyers, status == "partner")
write_example <- function(table, name) {
  write.csv(table, file.path("inst", "extdata", name), row.names = FALSE,
            quote = FALSE)
}
write_example(as.data.frame(partners)[c("from", "to")], "partners-ties.csv")
write_example(subset(node_data(partners), select = -status),
              "partners-nodes.csv")
