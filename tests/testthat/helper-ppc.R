# An adjacency matrix of independent ties.
random_adjacency <- function(n, density, directed) {
  y <- matrix(stats::rbinom(n^2, 1, density), n)
  if (!directed) y[lower.tri(y)] <- t(y)[lower.tri(y)]
  diag(y) <- 0
  y
}

random_nets <- function(count, n, density, directed = FALSE) {
  lapply(seq_len(count), function(i) {
    y <- random_adjacency(n, density, directed)
    new_net(seq_len(n), directed, which(y == 1, arr.ind = TRUE))
  })
}

suited_statistics <- function(directed) {
  setdiff(names(statistic_table()),
          if (directed) "degree" else c("idegree", "odegree", "reciprocity"))
}

# A check of a network against itself, for its observed statistics.
observe <- function(net, stats = suited_statistics(net$directed)) {
  ppc(net, stats = stats, replicates = list(net), threads = 1)
}

overall <- function(check) {
  tests <- summary(check)
  tests$p_value[tests$statistic == "overall"]
}

printed <- function(x) {
  gsub("\\s+", " ", paste(utils::capture.output(print(x)), collapse = " "))
}

# Empty, complete, star and two-component graphs.
extreme_nets <- function(directed, n = 8) {
  pairs <- which(diag(n) == 0, arr.ind = TRUE)
  halves <- (pairs[, 1] > n / 2) == (pairs[, 2] > n / 2)
  lapply(list(NULL, pairs, cbind(1, 2:n), pairs[halves, ]), function(ties) {
    new_net(seq_len(n), directed, ties)
  })
}

against_random <- function(net, density, stats) {
  ppc(net, stats = stats, threads = 1,
      replicates = random_nets(199, n_nodes(net), density, net$directed))
}

# The statistics by matrix algebra.
by_algebra <- function(net) {
  y <- unname(as.matrix(net))
  n <- nrow(y)
  dyads <- if (net$directed) diag(n) == 0 else upper.tri(y)
  paths <- y %*% y
  distance <- ifelse(diag(n) == 1, 0, Inf)
  front <- diag(n)
  for (step in seq_len(n)) {
    front <- front %*% y > 0 & is.infinite(distance)
    if (!any(front)) break
    distance[front] <- step
  }
  degrees <- list(tabulate(rowSums(y) + 1, n), tabulate(colSums(y) + 1, n))
  c(
    if (net$directed) list(odeg = degrees[[1]], ideg = degrees[[2]]),
    if (!net$directed) list(deg = degrees[[1]]),
    list(dist = tabulate(pmin(distance[dyads], n), n),
         espart = tabulate(paths[dyads & y == 1] + 1, n - 1),
         dspart = tabulate(paths[dyads] + 1, n - 1))
  )
}

expect_algebra <- function(net) {
  expected <- by_algebra(net)
  found <- lapply(observe(net)[paste0("obs.", names(expected))], unname)
  testthat::expect_equal(unname(found), unname(expected))
}
