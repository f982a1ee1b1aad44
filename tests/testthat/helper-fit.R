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

# `fit` with each draw's classes renumbered at random.
switch_labels <- function(fit, k) {
  values <- stored_values(fit)
  labels <- stored_labels(fit)
  fields <- fit_fields(fit)
  for (draw in seq_len(ncol(values))) {
    old <- sample(k)
    labels[, draw] <- match(labels[, draw], old)
    for (i in seq_len(nrow(fields))) {
      rows <- field_rows(fit, fields$name[i])
      x <- matrix(values[rows, draw], fields$rows[i])
      if (nrow(x) == k) x <- x[old, , drop = FALSE]
      if (ncol(x) == k) x <- x[, old]
      values[rows, draw] <- x
    }
  }
  with_stored(fit, values, labels)
}

# Each draw's matrix of tie probabilities, along the third dimension.
probabilities_by_draw <- function(fit) {
  values <- stored_values(fit)
  labels <- stored_labels(fit)
  n <- n_nodes(fit$net)
  vapply(seq_len(ncol(values)), function(draw) {
    field <- function(name, rows) {
      matrix(values[field_rows(fit, name), draw], rows)
    }
    theta <- field("theta", n)
    p <- switch(if (length(theta) > 0) "degree" else fit$spec$family,
      degree = -expm1(-outer(theta[, 1], theta[, ncol(theta)]) *
                        field("omega", 2)[labels[, draw], labels[, draw]]),
      sbm = field("B", fit$spec$k)[labels[, draw], labels[, draw]],
      mmsbm = field("pi", n) %*% field("B", fit$spec$k) %*% t(field("pi", n)),
      lsm = plogis(c(field("coef", 1)) - as.matrix(dist(field("z", n))))
    )
    unname(p) * (1 - diag(n))
  }, diag(n))
}
