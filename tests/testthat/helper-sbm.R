# References for the SBM samplers. They share no code with the package, and
# inst/bench/proofs_sbm.R uses them too.

# Two loose groups. `gaps` hides a pair and a lone dyad, and silences a node.
sbm_toy <- function(n, directed, gaps = TRUE) {
  y <- matrix(0, n, n)
  y[cbind(c(1, 1, 2, 4, 3, 2, 3, 5, 4), c(2, 3, 3, 5, 4, 1, 1, 4, n))] <- 1
  if (!directed) y <- pmax(y, t(y))
  if (gaps) {
    y[1, 4] <- y[4, 1] <- y[3, 2] <- y[n, ] <- y[2, n] <- NA
    if (!directed) y[is.na(t(y))] <- NA
  }
  diag(y) <- 0
  y
}

sbm_spec <- function(k, ...) {
  utils::modifyList(list(family = "sbm", k = k, a = 0.6, b = 1.7, alpha = Inf,
                         degree = FALSE, mutual = FALSE), list(...))
}

sbm_dyads <- function(n, directed) {
  which(if (directed) diag(n) == 0 else upper.tri(diag(n)), arr.ind = TRUE)
}

# A row for each draw. With several `rungs`, the chains are tempered.
sbm_run <- function(y, directed, spec, draws, rungs = 1) {
  net <- as_net(y, directed = directed)
  run <- function(draws, previous = NULL) {
    fit_cpp(net, spec, 1, draws, 200, previous, new_seed(),
            job_control(1, "Sampling"))
  }
  first <- run(1)
  first$run$states <- rep(first$run$states, each = rungs)
  first$run$rungs <- rungs
  fit <- run(draws - 1, first)
  values <- readBin(fit$draws$values, "double", length(fit$draws$values) / 4, 4)
  list(values = matrix(values, draws, byrow = TRUE), log_lik = c(fit$log_lik),
       z = matrix(as.integer(fit$draws$labels) + 1, draws, byrow = TRUE))
}

# Draws x dyads: entry [z_i, z_j] of the draw's first or second k x k field.
sbm_entries <- function(run, k, dyads, field = 1) {
  cells <- run$z[, dyads[, 1]] + k * (run$z[, dyads[, 2]] - 1)
  rows <- seq_len(nrow(run$z))
  matrix(run$values[cbind(rows, c(cells) + (field - 1) * k^2)], length(rows))
}

sbm_chances <- function(run, spec, dyads, directed) {
  entries <- sbm_entries(run, spec$k, dyads)
  if (!spec$degree) return(entries)
  sender <- run$values[, spec$k^2 + dyads[, 1]]
  receiver <- run$values[, spec$k^2 + directed * ncol(run$z) + dyads[, 2]]
  -expm1(-sender * receiver * entries)
}

sbm_together <- function(z) {
  pairs <- sbm_dyads(ncol(z), FALSE)
  z[, pairs[, 1]] == z[, pairs[, 2]]
}

# What is compared: tie chances, who shares a block, and the model's extras.
sbm_quantities <- function(run, spec, directed) {
  dyads <- sbm_dyads(ncol(run$z), directed)
  cbind(sbm_chances(run, spec, dyads, directed), sbm_together(run$z),
        if (spec$mutual) sbm_entries(run, spec$k, dyads, 2),
        if (spec$degree) sbm_degree_extras(run, spec$k))
}

sbm_degree_extras <- function(run, k) {
  x <- cbind(sbm_entries(run, k, cbind(1:2, 2:3)), run$values[, -seq_len(k^2)])
  x / (1 + x)
}

sbm_log_lik <- function(run, spec, y, directed) {
  dyads <- sbm_dyads(nrow(y), directed)
  p <- t(sbm_chances(run, spec, dyads, directed))
  terms <- log(y[dyads] * p + (1 - y[dyads]) * (1 - p))
  if (spec$mutual) {
    q <- t(sbm_chances(run, spec, dyads[, 2:1], directed))
    both <- t(sbm_entries(run, spec$k, dyads, 2))
    out <- y[dyads]
    back <- y[dyads[, 2:1]]
    joint <- out * back * both + out * (1 - back) * (p - both) +
      (1 - out) * (back * (q - both) + (1 - back) * (1 - p - q + both))
    whole <- !is.na(out + back)
    terms[whole, ] <- log(pmax(joint[whole, ], 0)) / 2
  }
  colSums(terms[!is.na(y[dyads]), , drop = FALSE])
}

# Labellings x dyads: whether the dyad runs from block r to block l.
sbm_in_cell <- function(z, dyads, r, l) {
  z[, dyads[, 1]] == r & z[, dyads[, 2]] == l
}

# For each labelling, the log marginal likelihood and the mean of B by dyad.
sbm_collapse <- function(z, y, directed, spec) {
  dyads <- sbm_dyads(nrow(y), directed)
  log_weight <- chance <- 0
  for (r in seq_len(spec$k)) {
    for (l in seq(if (directed) 1 else r, spec$k)) {
      inside <- sbm_in_cell(z, dyads, r, l)
      if (!directed) inside <- inside | sbm_in_cell(z, dyads, l, r)
      a <- spec$a + c(inside %*% (y[dyads] %in% 1))
      b <- spec$b + c(inside %*% (y[dyads] %in% 0))
      log_weight <- log_weight + lbeta(a, b)
      chance <- chance + inside * a / (a + b)
    }
  }
  list(log_weight = log_weight, means = cbind(chance, sbm_together(z)))
}

# The same for pairs' joint outcomes, none of them half observed.
sbm_collapse_pairs <- function(z, y, spec) {
  dyads <- sbm_dyads(nrow(y), TRUE)
  outcome <- y[dyads] + 2 * y[dyads[, 2:1]]
  outcomes <- sapply(0:3, function(code) outcome %in% code)
  prior <- c(outer(c(spec$b, spec$a), c(spec$b, spec$a))) / (spec$a + spec$b)
  log_weight <- chance <- both <- 0
  for (r in seq_len(spec$k)) {
    for (l in seq_len(spec$k)) {
      inside <- sbm_in_cell(z, dyads, r, l)
      counts <- inside %*% outcomes / (1 + (r == l))
      shape <- sweep(counts, 2, prior, "+")
      total <- rowSums(shape)
      log_weight <- log_weight + if (r == l) {
        rowSums(lgamma(cbind(shape[, c(1, 4)], 2 * shape[, 2]))) -
          2 * counts[, 2] * log(2) - lgamma(total)
      } else {
        (rowSums(lgamma(shape)) - lgamma(total)) / 2
      }
      chance <- chance + inside * (shape[, 2] + shape[, 4]) / total
      both <- both + inside * shape[, 4] / total
    }
  }
  list(log_weight = log_weight, means = cbind(chance, sbm_together(z), both))
}

sbm_completions <- function(y) {
  blanks <- which(is.na(y) & !is.na(t(y)))
  lapply(seq_len(2^length(blanks)) - 1, function(code) {
    replace(y, blanks, as.integer(intToBits(code))[seq_along(blanks)])
  })
}

# Exact posterior means, by summing over every labelling.
sbm_enumerate <- function(y, directed, spec) {
  z <- as.matrix(expand.grid(rep(list(seq_len(spec$k)), nrow(y))))
  parts <- if (spec$mutual) {
    lapply(sbm_completions(y), sbm_collapse_pairs, z = z, spec = spec)
  } else {
    list(sbm_collapse(z, y, directed, spec))
  }
  sizes <- apply(z, 1, tabulate, spec$k)
  prior <- if (is.finite(spec$alpha)) colSums(lgamma(spec$alpha + sizes)) else 0
  weight <- exp(unlist(lapply(parts, `[[`, "log_weight")) + prior)
  means <- do.call(rbind, lapply(parts, `[[`, "means"))
  list(mean = colSums(means * weight) / sum(weight), se = 0)
}

# Draws from the degree-corrected prior, laid out as `sbm_run()` gives them.
sbm_degree_prior <- function(draws, n, directed, spec) {
  k <- spec$k
  omega <- matrix(stats::rgamma(draws * k^2, spec$a, spec$b), draws)
  cells <- matrix(seq_len(k^2), k)
  if (!directed) omega <- omega[, pmin(cells, t(cells)), drop = FALSE]
  shape <- exp(stats::rnorm(draws, 0.7))
  theta <- stats::rgamma(draws * n * (1 + directed), shape, shape)
  shares <- if (is.finite(spec$alpha)) stats::rgamma(draws * k, spec$alpha)
  ends <- matrix(shares %||% 1, draws, k) %*% upper.tri(cells, diag = TRUE)
  u <- matrix(stats::runif(draws * n), draws) * ends[, k]
  z <- 1 + Reduce(`+`, lapply(seq_len(k), function(r) u > ends[, r]))
  list(values = cbind(omega, matrix(theta, draws), shape), z = z)
}

# Posterior means, by weighing draws from the prior with the likelihood.
sbm_weigh_prior <- function(y, directed, spec, draws) {
  prior <- sbm_degree_prior(draws, nrow(y), directed, spec)
  weight <- exp(sbm_log_lik(prior, spec, y, directed))
  weight <- weight / sum(weight)
  x <- sbm_quantities(prior, spec, directed)
  mean <- colSums(x * weight)
  list(mean = mean, se = sqrt(colSums((sweep(x, 2, mean) * weight)^2)))
}

# The largest gap between a chain's means and the reference's, as it is and in
# standard errors, which come from the means of 100 batches.
sbm_gap <- function(x, reference) {
  draws <- nrow(x)
  batches <- rowsum(x, rep(1:100, each = draws / 100)) / (draws / 100)
  gap <- abs(colMeans(batches) - reference$mean)
  se <- sqrt(apply(batches, 2, stats::var) / 100 + reference$se^2)
  c(gap = max(gap), z = max(gap / se))
}

# Mean counts of each move in an iteration. Hot rungs always sweep, so in a
# ladder without moves the cold rung changes only by trading with them.
sbm_moves <- list(sweep = c(1, 0, 0, 0), collapsed = c(0, 1, 0, 0),
                  merge_split = c(0, 0, 2, 0), jump = c(0, 0, 0, 2),
                  tempered = c(0, 0, 0, 0))

# A row of gaps for each move alone, then for the moves as users run them.
sbm_gaps <- function(model, directed, alpha, draws, n) {
  y <- sbm_toy(n, directed)
  spec <- sbm_spec(3, alpha = alpha, degree = model == "degree",
                   mutual = model == "mutual")
  reference <- if (spec$degree) {
    sbm_weigh_prior(y, directed, spec, min(12 * draws, 5e5))
  } else {
    sbm_enumerate(y, directed, spec)
  }
  move <- setdiff(c(names(sbm_moves), "default"),
                  if (model != "plain") "tempered")
  gaps <- lapply(move, function(name) {
    spec$moves <- sbm_moves[[name]]
    # Only a sweep updates theta.
    if (spec$degree && name != "default") spec$moves[1] <- 0.5
    run <- sbm_run(y, directed, spec, draws, 1 + 2 * (name == "tempered"))
    sbm_gap(sbm_quantities(run, spec, directed), reference)
  })
  data.frame(model, directed, alpha, move, do.call(rbind, gaps))
}

# Simulation-based calibration: where a draw from the prior ranks, from 0 to 1,
# among posterior draws given a network simulated from it.
sbm_degree_ranks <- function(n, directed, thin) {
  spec <- sbm_spec(2, a = 1.5, b = 3, degree = TRUE)
  truth <- lapply(sbm_degree_prior(1, n, directed, spec), function(x) {
    x[c(1, 1), ]
  })
  dyads <- sbm_dyads(n, directed)
  y <- matrix(0, n, n)
  chances <- sbm_chances(truth, spec, dyads, directed)[1, ]
  y[dyads] <- stats::rbinom(nrow(dyads), 1, chances)
  y[cbind(1:3, 4:6)] <- y[n, -n] <- NA
  if (!directed) y <- y + t(y)
  run <- sbm_run(y, directed, spec, 19 * thin)
  kept <- lapply(run[names(truth)], function(x) x[thin * 1:19, ])
  both <- Map(rbind, lapply(truth, utils::head, 1), kept)
  x <- cbind(log_lik = sbm_log_lik(both, spec, y, directed),
             chance = sbm_chances(both, spec, dyads, directed)[, 1],
             omega = sbm_entries(both, 2, dyads)[, 1],
             theta = both$values[, 5], shape = both$values[, ncol(both$values)])
  (apply(x, 2, rank, ties.method = "random")[1, ] - stats::runif(5)) / 20
}

sbm_calibration <- function(networks, n, directed, thin) {
  ranks <- replicate(networks, sbm_degree_ranks(n, directed, thin))
  apply(ranks, 1, function(x) stats::ks.test(x, "punif")$p.value)
}
