# The LSM and the MMSBM written plainly, in double precision, for many draws at
# once. Parameters are a list of draws x rows x columns arrays, named as the
# fields of a draw.

reference_case <- function(model, net) {
  spec <- netgof:::compile_model(model, net)
  list(net = net, spec = spec, n = nrow(net$nodes),
       layout = netgof:::layout_cpp(net, spec))
}

reference_fields <- function(case, values) {
  layout <- case$layout
  sizes <- layout$rows * layout$columns
  values <- matrix(values, ncol = sum(sizes), byrow = TRUE)
  fields <- lapply(seq_along(sizes), function(f) {
    array(values[, sum(sizes[seq_len(f - 1)]) + seq_len(sizes[f])],
          c(nrow(values), layout$rows[f], layout$columns[f]))
  })
  stats::setNames(fields, layout$name)
}

reference_prior <- function(case, size) {
  if (case$spec$family == "lsm") {
    lsm_prior_draws(case$spec, case$n, case$net$directed, size)
  } else {
    mmsbm_prior_draws(case$spec, case$n, case$net$directed, size)
  }
}

mmsbm_prior_draws <- function(spec, n, directed, size) {
  k <- spec$k
  b <- array(rbeta(size * k^2, spec$a, spec$b), c(size, k, k))
  if (!directed) for (r in 1:k) for (l in 1:r) b[, r, l] <- b[, l, r]
  parts <- array(rgamma(size * n * k, rep(spec$alpha, each = size * n)),
                 c(size, n, k))
  list(B = b, pi = parts / c(rowSums(parts, dims = 2)))
}

lsm_prior_draws <- function(spec, n, directed, size) {
  normal <- function(rows, columns, variance) {
    array(rnorm(size * rows * columns, sd = sqrt(variance)),
          c(size, rows, columns))
  }
  variances <- function(count, scale, df) {
    matrix(scale * df / rchisq(size * count, df), size)
  }
  coefs <- nrow(spec$coef_precision)
  coef <- matrix(rnorm(size * coefs), size) %*% chol(solve(spec$coef_precision))
  fields <- list(coef = array(coef, c(size, coefs, 1)))
  if (spec$mutual) fields$mutual <- normal(1, 1, spec$mutual_var)
  if (spec$degree) {
    kinds <- 1 + directed
    fields$effect_var <- variances(kinds, spec$effect_var, spec$effect_df)
    columns <- rep(1:kinds, each = n)
    fields$effect <- normal(n, kinds, fields$effect_var[, columns])
  }
  if (spec$d == 0) return(fields)
  groups <- max(spec$clusters, 1)
  fields$position_var <- variances(groups, spec$position_var, spec$position_df)
  centre <- normal(groups, spec$d, spec$centre_var * (spec$clusters > 0))
  weight <- matrix(rgamma(size * groups, spec$cluster_alpha), size)
  fields$z <- normal(n, spec$d, 1)
  for (i in 1:n) {
    own <- cbind(1:size, max.col(weight / rexp(size * groups), "first"))
    for (c in 1:spec$d) {
      fields$z[, i, c] <- centre[cbind(own, c)] +
        fields$z[, i, c] * sqrt(fields$position_var[own])
    }
  }
  fields
}

# For vectors of nodes i and j: draws x pairs.
lsm_odds <- function(spec, fields, i, j) {
  coef <- fields[["coef"]]
  odds <- matrix(coef[, 1, 1], dim(coef)[1], length(i))
  for (c in seq_along(spec$covariates)) {
    odds <- odds + outer(coef[, c + 1, 1], spec$covariates[[c]][cbind(i, j)])
  }
  squares <- 0
  for (c in seq_len(spec$d)) {
    squares <- squares + (fields$z[, i, c] - fields$z[, j, c])^2
  }
  effect <- fields[["effect"]]
  if (spec$degree) odds <- odds + effect[, i, 1] + effect[, j, dim(effect)[3]]
  odds - sqrt(squares)
}

mmsbm_odds <- function(spec, fields, i, j) {
  p <- matrix(0, dim(fields$B)[1], length(i))
  for (r in 1:spec$k) {
    for (l in 1:spec$k) {
      p <- p + fields$pi[, i, r] * fields$B[, r, l] * fields$pi[, j, l]
    }
  }
  qlogis(pmin(p, 1 - 1e-15))
}

# The probabilities, draws x pairs, of the outcomes (i -> j, j -> i) = 00, 10,
# 01 and 11. An undirected pair has only 00 and 11.
reference_outcomes <- function(case, fields) {
  pairs <- which(upper.tri(diag(case$n)), arr.ind = TRUE)
  odds <- if (case$spec$family == "lsm") lsm_odds else mmsbm_odds
  a <- exp(odds(case$spec, fields, pairs[, 1], pairs[, 2]))
  weights <- if (case$net$directed) {
    b <- exp(odds(case$spec, fields, pairs[, 2], pairs[, 1]))
    bond <- if (isTRUE(case$spec$mutual)) exp(c(fields$mutual)) else 1
    list(1, a, b, a * b * bond)
  } else {
    list(1, 0, 0, a)
  }
  total <- Reduce(`+`, weights)
  lapply(weights, function(weight) weight / total)
}

reference_log_lik <- function(case, outcomes) {
  y <- as.matrix(case$net)
  allows <- function(y, value) (is.na(y) | y == value)[upper.tri(y)]
  chances <- Map(function(p, forward, backward) {
    p * rep(allows(y, forward) & allows(t(y), backward), each = nrow(p))
  }, outcomes, c(0, 1, 0, 1), c(0, 0, 1, 1))
  rowSums(log(Reduce(`+`, chances)))
}

# What the proofs compare, a column each: all ignore labels and rotation.
reference_quantities <- function(case, fields) {
  outcomes <- reference_outcomes(case, fields)
  size <- nrow(outcomes[[1]])
  flat <- function(name) matrix(as.double(fields[[name]]), size)
  spread <- function(name) {
    if (name %in% names(fields)) rowMeans(log(flat(name)))
  }
  cbind(
    log_lik = pmax(reference_log_lik(case, outcomes), -200),
    (outcomes[[2]] + outcomes[[4]])[, 1:6, drop = FALSE],
    spread("position_var"), spread("effect_var"), flat("coef"), flat("mutual"),
    if (case$spec$family == "mmsbm") cbind(rowMeans(flat("B")),
                                           rowMeans(flat("pi")^2))
  )
}
