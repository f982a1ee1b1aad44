# The planted block models on which the choice of k is judged. Sourced by
# choice_peers.R and choice_k.R, so that all methods see the same networks.

# Networks in each cell: 5, or fewer if the script is given that argument.
replicates <- as.integer(c(commandArgs(trailingOnly = TRUE), 5)[1])
largest_k <- 6

# Every n, k and signal are crossed; block sizes and direction rotate over the
# cells. With one block there is no signal to vary.
planted_cells <- function() {
  index <- expand.grid(signal = 1:3, k = 1:5, n = 1:3)
  index <- index[index$k > 1 | index$signal == 1, ]
  turn <- index$n + index$k + index$signal
  data.frame(
    n = c(60, 120, 300)[index$n],
    k = index$k,
    within = c(0.25, 0.35, 0.5)[index$signal],
    between = 0.1,
    sizes = c("equal", "unequal", "very unequal")[
      ifelse(index$k == 1, 1, turn %% 3 + 1)
    ],
    directed = turn %% 2 == 1
  )
}

planted_matrix <- function(cell, replicate) {
  design <- planted_cells()[cell, ]
  set.seed(1000 * cell + replicate)
  n <- design$n
  shares <- switch(design$sizes,
    "equal" = rep(1, design$k),
    "unequal" = seq(1, 2, length.out = design$k),
    "very unequal" = 8^seq(0, 1, length.out = design$k)
  )
  block <- findInterval((seq_len(n) - 0.5) / n, cumsum(shares) / sum(shares))
  chance <- ifelse(outer(block, block, "=="), design$within, design$between)
  y <- matrix(rbinom(n * n, 1, chance), n)
  if (!design$directed) y[lower.tri(y)] <- t(y)[lower.tri(y)]
  diag(y) <- 0
  y
}

# Applies `choose(y, cell)`, which returns a named vector of chosen k, to
# every network.
over_grid <- function(choose) {
  cells <- planted_cells()
  runs <- expand.grid(cell = seq_len(nrow(cells)),
                      replicate = seq_len(replicates))
  chosen <- Map(function(cell, replicate) {
    choose(planted_matrix(cell, replicate), cells[cell, ])
  }, runs$cell, runs$replicate)
  cbind(runs, do.call(rbind, chosen))
}
