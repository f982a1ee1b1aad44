# CPU seconds, on one thread, for a default fit and each call that reads it.
# Plots are built but not drawn. NA marks a call that a model does not have, or
# that is refused at that size.
source("inst/bench/common.R")
options(netgof.threads = 1)

planted <- function(n, degree = 20, k = 4, ...) {
  simulate_sbm(n, (diag(4 * k, k) + 1) * degree / (5 * n), ...)
}

with_gaps <- function(net) {
  y <- as.matrix(net)
  y[sample(length(y), length(y) / 10)] <- NA
  as_net(y, directed = TRUE)
}

readers <- function(fit, ids) {
  halves <- split(ids, seq_along(ids) %% 2)
  dyads <- as.data.frame(lapply(halves, sample, 1000, replace = TRUE))
  model <- fit$model
  of_nodes <- if (model$family == "lsm") positions else memberships
  calls <- list(
    summary = function() summary(fit),
    by_node = function() of_nodes(fit),
    node_effects = if (isTRUE(model$degree)) function() node_effects(fit),
    predict = function() predict(fit),
    predict_1000 = function() predict(fit, dyads),
    simulate = function() simulate(fit),
    as_draws = function() posterior::as_draws_array(fit),
    plot = function() ggplot2::ggplot_build(autoplot(fit))
  )
  vapply(calls, function(call) {
    if (is.null(call)) return(NA)
    tryCatch(cpu_seconds(call()), netgof_too_large = function(error) NA)
  }, numeric(1))
}

measure <- function(name, net, model) {
  force(net)
  time <- cpu_seconds(fit <- fit_net(net, model))
  ids <- node_data(net)$id
  data.frame(network = name, nodes = length(ids), model = format(model),
             draws = length(fit$log_lik), converged = fit$converged,
             fit = time, t(readers(fit, ids)))
}

set.seed(1)
# The first call of each method loads packages.
invisible(measure("monks", monks, SBM(2)))
gaps <- with_gaps(planted(300, directed = TRUE))
save_table(rbind(
  measure("monks", monks, SBM(3)),
  measure("monks", monks, LSM(2, clusters = 3)),
  measure("directed, 10% unobserved", gaps, SBM(4)),
  measure("directed, 10% unobserved", gaps, MMSBM(4)),
  measure("latent space", simulate_lsm(500, 0), LSM(2)),
  measure("blocks", planted(2000), SBM(4)),
  measure("blocks", planted(2000), SBM(4, degree = TRUE)),
  measure("blocks", planted(1e5), SBM(4))
), "methods")
