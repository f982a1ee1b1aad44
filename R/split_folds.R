# A split meets a network. `dyads` is the table of observed dyads that
# `observed_dyads_cpp()` makes. No method may look at its ties.
#
# The result has `rows`, a list with each fold's sorted rows of that table, and
# `table`, which gives each fold's number, share held out and repetition.
make_folds <- function(split, dyads, n, call = rlang::caller_env()) {
  method <- switch(split$type, kfold = kfold_folds, holdout = holdout_folds,
                   loo = loo_folds, given = given_folds)
  folds <- method(split, dyads, n, call)
  sizes <- lengths(folds$rows)
  whole <- !is_loo(split) && any(sizes == length(dyads$pair))
  if (length(sizes) == 0 || whole) {
    cli::cli_abort("{.arg split} must hold out some of the observed pairs, and
                    leave some to fit.", call = call)
  }
  folds
}

new_folds <- function(rows, holdout, repetition = 1L, fold = seq_along(rows)) {
  count <- length(rows)
  list(rows = unname(rows),
       table = data.frame(fold = fold, holdout = rep_len(holdout, count),
                          repetition = rep_len(repetition, count)))
}

# The rows that bear each number from 1 to `count`, without the empty sets.
rows_by_number <- function(numbers, count) {
  levels <- as.character(seq_len(count))
  groups <- structure(numbers, levels = levels, class = "factor")
  rows <- split(seq_along(numbers), groups)
  rows[lengths(rows) > 0]
}

# `count` numbers from 1 to k, as evenly as can be, in random order.
deal <- function(count, k) {
  (sample.int(count) - 1L) %% k + 1L
}

# Each gives every dyad a fold from 1 to k, or NA.
kfold_methods <- function() {
  list(latin = latin_folds, random = random_folds, node = node_folds)
}

# The shuffled adjacency matrix is tiled with cyclic k x k Latin squares, each
# shifted at random. A node meets every fold once in each whole tile.
latin_folds <- function(dyads, n, k) {
  place <- sample.int(n) - 1L
  tiles <- (n - 1L) %/% k + 1L
  shift <- matrix(sample.int(k, tiles^2, replace = TRUE), tiles)
  shift[lower.tri(shift)] <- t(shift)[lower.tri(shift)]
  tile <- place %/% k
  from <- dyads$ends[, 1]
  to <- dyads$ends[, 2]
  (place[from] + place[to] + shift[(tile * tiles + 1L)[from] + tile[to]]) %% k +
    1L
}

random_folds <- function(dyads, n, k) {
  deal(max(dyads$pair), k)[dyads$pair]
}

node_folds <- function(dyads, n, k) {
  group <- deal(n, k)
  numbers <- group[dyads$ends[, 1]]
  replace(numbers, numbers != group[dyads$ends[, 2]], NA)
}

kfold_folds <- function(split, dyads, n, call) {
  by_node <- split$method == "node"
  most <- if (by_node) n %/% 2 else max(dyads$pair)
  if (split$k > most) {
    cli::cli_abort(c(
      "This network is too small for {split$k} folds.",
      i = "The {split$method} method can make at most {most}."
    ), call = call)
  }
  numbers <- kfold_methods()[[split$method]]
  rows <- lapply(seq_len(split$repeats), function(repetition) {
    rows_by_number(numbers(dyads, n, split$k), split$k)
  })
  new_folds(do.call(c, rows), holdout = 1 / split$k^(1 + by_node),
            repetition = rep(seq_along(rows), lengths(rows)))
}

holdout_folds <- function(split, dyads, n, call) {
  pairs <- max(dyads$pair)
  counts <- pmin(pmax(round(split$p * pairs), 1), pairs - 1)
  rows <- lapply(seq_len(split$repeats), function(repetition) {
    turn <- sample.int(pairs)[dyads$pair]
    lapply(counts, function(count) which(turn <= count))
  })
  new_folds(do.call(c, rows), holdout = split$p,
            repetition = rep(seq_along(rows), each = length(counts)))
}

# Importance sampling predicts all pairs in one pass, so they stay together.
loo_folds <- function(split, dyads, n, call) {
  pairs <- max(dyads$pair)
  if (split$method == "refit") {
    return(new_folds(rows_by_number(dyads$pair, pairs), 1 / pairs))
  }
  blocks <- (dyads$pair - 1L) %/% psis_block + 1L
  new_folds(rows_by_number(blocks, max(blocks)), 1 / pairs)
}

given_folds <- function(split, dyads, n, call) {
  numbers <- split$numbers[dyads$ends]
  used <- setdiff(sort(unique(numbers)), 0L)
  rows <- rows_by_number(match(numbers, used), length(used))
  new_folds(rows, mean(lengths(rows)) / length(numbers), fold = used)
}
