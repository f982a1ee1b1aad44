# Default SBM fits to real networks, on one thread.
source("inst/bench/common.R")

# The mean of log p(Y | blocks) in each chain, under Beta(1, 1) priors.
log_marginals <- function(fit) {
  y <- as.matrix(fit$net)
  k <- fit$model$k
  each <- apply(fit$draws$labels, 2, function(labels) {
    z <- diag(k)[as.integer(labels) + 1, ]
    ties <- crossprod(z, y %*% z) / (1 + diag(k))
    pairs <- (tcrossprod(colSums(z)) - crossprod(z)) / (1 + diag(k))
    sum(lbeta(1 + ties, 1 + pairs - ties)[upper.tri(ties, diag = TRUE)])
  })
  colMeans(matrix(each, ncol = fit$chains))
}

default_fit <- function(network, k, seed) {
  net <- read_network(network)
  set.seed(seed)
  time <- system.time(
    fit <- suppressWarnings(fit_net(net, SBM(k), threads = 1))
  )
  data.frame(network, k, seed, converged = fit$converged,
             rhat = max(fit$run$rhat, na.rm = TRUE),
             ess = min(fit$run$ess, na.rm = TRUE),
             iterations = nrow(fit$log_lik) * fit$run$thin,
             rungs = fit$run$rungs, cpu_seconds = time[["user.self"]])
}

default_fits <- function(network, k, seed) {
  runs <- expand.grid(seed = seed, k = k, network = network,
                      stringsAsFactors = FALSE)
  do.call(rbind, do.call(Map, c(default_fit, runs)))
}

save_table(default_fits(c("karate", "dolphins", "polbooks"), 2:10, 1:2),
           "convergence_sbm")

# In football's main mode, log p(Y | blocks) averages -1257.
football <- read_network("football")
modes <- t(sapply(1:5, function(seed) {
  set.seed(seed)
  fit <- fit_net(football, SBM(10), threads = 1)
  c(seed = seed, chain = log_marginals(fit), converged = fit$converged)
}))
save_table(as.data.frame(modes), "football_sbm_mode")

# How many blogs of the largest component fall in the block of their politics.
polblogs <- read_network("polblogs")
parts <- igraph::components(igraph::as.igraph(polblogs))
largest <- parts$membership == which.max(parts$csize)
blogs <- lapply(c(FALSE, TRUE), function(degree) {
  set.seed(1)
  time <- system.time(
    fit <- fit_net(polblogs, SBM(2, degree = degree), threads = 1)
  )
  same <- memberships(fit)$block - 1 == node_data(polblogs)$group
  data.frame(model = format(fit$model), converged = fit$converged,
             accuracy = max(mean(same[largest]), mean(!same[largest])),
             cpu_seconds = time[["user.self"]])
})
save_table(do.call(rbind, blogs), "polblogs_sbm")

# With fewer blocks than conferences, football has many modes.
save_table(default_fits("football", 2:9, 1), "football_sbm")
