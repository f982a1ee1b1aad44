# A random adjacency matrix with node names, and a share of unobserved dyads.
cv_matrix <- function(n, directed, density = 0.3, unobserved = 0) {
  y <- matrix(rbinom(n * n, 1, density), n, dimnames = list(1:n, 1:n))
  y[runif(n * n) < unobserved] <- NA
  if (!directed) y[lower.tri(y)] <- t(y)[lower.tri(y)]
  diag(y) <- 0
  y
}

# A symmetric matrix of fold numbers.
cv_fold_matrix <- function(n, k) {
  outer(seq_len(n), seq_len(n), "+") %% k + 1
}

# A model that predicts `chances`, whatever it is shown.
fixed_model <- function(chances, label = "fixed") {
  custom_model(function(train) chances, label)
}

# Short runs, for claims that do not rest on their length.
quick_cv <- function(x, models, split = split_kfold(3), ..., threads = 1) {
  cv_risk(x, models, split, ..., chains = 2, draws = 20, warmup = 12,
          threads = threads)
}

# The dyads that a split holds out, as `predict()` lists them.
held_out <- function(x, split) {
  n <- nrow(as.matrix(x))
  predict(cv_risk(x, fixed_model(matrix(0.5, n, n)), split, threads = 1))
}

pair_of <- function(table) {
  paste(pmin(table$from, table$to), pmax(table$from, table$to))
}

risk_of <- function(cv, loss, column = "risk") {
  table <- as.data.frame(cv)
  table[[column]][table$loss == loss]
}

# A result whose risks are set by hand. Each has a standard error and a Monte
# Carlo error of its own, scaled so that a difference has those given.
cv_with_risks <- function(models, risk, diff_se, mc_se = 0, net = monks) {
  cv <- quick_cv(net, models, split_kfold(2), "log")
  count <- length(risk) + 1
  cv$scores[[1]]$log <- list(risk = c(risk, 9),
                             covariance = diag(diff_se^2 / 2, count),
                             mc_variance = rep(mc_se^2 / 2, count))
  cv
}
