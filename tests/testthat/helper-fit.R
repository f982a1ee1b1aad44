quick_fit <- function(x, model, seed = 1, draws = 100, threads = 1, ...) {
  set.seed(seed)
  fit_net(x, model, draws = draws, threads = threads, ...)
}

# A fit's draws as sampled, with a column for each.
stored_values <- function(fit) {
  bytes <- fit$draws$values
  matrix(readBin(bytes, "double", length(bytes) / 4, size = 4),
         ncol = ncol(bytes))
}

stored_labels <- function(fit) {
  matrix(as.integer(fit$draws$labels) + 1L, ncol = ncol(fit$draws$labels))
}

# The rows of `stored_values()` that hold one field.
field_rows <- function(fit, name) {
  fields <- fit_fields(fit)
  which(rep(fields$name, fields$rows * fields$columns) == name)
}

with_stored <- function(fit, values, labels = stored_labels(fit)) {
  fit$draws$values[] <- writeBin(as.vector(values), raw(), size = 4)
  fit$draws$labels[] <- as.raw(labels - 1)
  fit
}

# The share of nodes whose found block is the commonest in their true group,
# if those blocks differ between groups; else 0.
block_agreement <- function(found, truth) {
  counts <- table(truth, found)
  if (anyDuplicated(max.col(counts, "first"))) return(0)
  sum(apply(counts, 1, max)) / length(found)
}
