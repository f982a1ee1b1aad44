#' Simulate a network from given parameters
#'
#' These draw one network from an [SBM()], an [MMSBM()] or an [LSM()]. The net
#' carries the truth, so [cv_risk()] can show the risk of the true
#' probabilities. The time of `simulate_sbm()` follows the number of ties; the
#' others visit every pair, and take at most 20,000 nodes.
#'
#' @param n Number of nodes: a whole number, at least 3. It may be left out when
#'   `memberships` or `positions` are given.
#' @param B A k x k numeric matrix of tie probabilities, from the row's block to
#'   the column's.
#' @param blocks `NULL` for blocks of equal size; or a block number for each
#'   node; or k block sizes that sum to `n`; or k shares that sum to 1, which
#'   are rounded to sizes.
#' @param directed `TRUE` or `FALSE`. By default a network is directed only if
#'   an asymmetric `B`, a `mutual` or a two-column `degree` needs it.
#' @param degree `NULL`, or numeric degree effects: one for each node or, if
#'   directed, an n x 2 matrix of sender and receiver effects. In an LSM they
#'   add to the log-odds. In an SBM they are positive, and a tie has probability
#'   \eqn{1 - (1 - B)^{\theta_i \theta_j}}, so effects of 1 change nothing.
#' @param mutual `NULL`, or what makes ties mutual in a directed network. In an
#'   SBM, a symmetric k x k matrix of the probabilities of both ties. In an LSM,
#'   a number that is added to the log-odds of a tie if its opposite is present.
#' @return A net with nodes `"1"` to `"n"`. Its `truth` is a list with the
#'   parameters by name: `B` and `blocks`; `B` and `memberships`; or `intercept`
#'   and `positions`; and any `degree` and `mutual`. In a block model, the node
#'   attribute `block` is the node's block, or that of its largest share.
#' @examples
#' within <- matrix(0.05, 3, 3) + diag(0.45, 3)
#' simulate_sbm(60, within, blocks = c(30, 20, 10))
#' simulate_mmsbm(60, within, alpha = 0.3)
#' net <- simulate_lsm(60, intercept = 1)
#' head(net$truth$positions)
#' @export
simulate_sbm <- function(n, B, blocks = NULL, directed = NULL, degree = NULL,
                         mutual = NULL) {
  n <- check_count(n, 3, 1e8)
  check_memory(200 * n, paste("A network of", count_of(n, "node")),
               "Ask for fewer nodes.")
  B <- check_block_matrix(B)
  blocks <- as_blocks(blocks, n, nrow(B))
  directed <- infer_direction(directed, B, degree, mutual)
  model <- SBM(nrow(B), degree = !is.null(degree), mutual = !is.null(mutual))
  truth <- list(B = B, blocks = blocks, degree = degree, mutual = mutual)
  fields <- list(
    B = B, omega = -log1p(-pmin(B, 1 - 1e-12)), theta_shape = 1,
    theta = as_effects(degree, n, directed, 1e-6),
    B_mutual = check_both_ties(mutual, B)
  )
  simulate_truth(model, directed, truth, fields, n, blocks)
}

#' @rdname simulate_sbm
#' @param alpha One number, or k numbers, from 0.01 to 1e6: the Dirichlet
#'   distribution from which memberships are drawn. `NULL` is `1 / k`.
#' @param memberships `NULL` to draw them, or an n x k numeric matrix of shares
#'   whose rows sum to 1.
#' @export
simulate_mmsbm <- function(n = nrow(memberships), B, alpha = NULL,
                           memberships = NULL, directed = NULL) {
  n <- check_count(n, 3, 20000)
  B <- check_block_matrix(B)
  model <- MMSBM(nrow(B), alpha %||% default_alpha(nrow(B)))
  shares <- memberships %||% draw_dirichlet(n, rep_len(model$alpha, nrow(B)))
  shares <- check_matrix(shares, n, nrow(B), 0, 1, arg = "memberships")
  if (any(abs(rowSums(shares) - 1) > 1e-6)) {
    cli::cli_abort("Each row of {.arg memberships} must sum to 1.")
  }
  simulate_truth(model, infer_direction(directed, B),
                 list(B = B, memberships = shares), list(B = B, pi = shares), n,
                 max.col(shares, "first"))
}

#' @rdname simulate_sbm
#' @param intercept A number: the log-odds of a tie at distance 0.
#' @param positions `NULL` to draw them, or a numeric matrix with a row for each
#'   node and up to 10 columns.
#' @param d,sd The whole number of dimensions, and the standard deviation, of
#'   the normal positions that are drawn if `positions` is `NULL`.
#' @export
simulate_lsm <- function(n = nrow(positions), intercept = 1, positions = NULL,
                         d = 2, sd = 1, directed = NULL, degree = NULL,
                         mutual = NULL) {
  n <- check_count(n, 3, 20000)
  intercept <- check_number(intercept, -1e6, 1e6)
  d <- check_count(d, 1, 10)
  sd <- check_number(sd, 0, 1e4)
  positions <- positions %||% matrix(stats::rnorm(n * d, sd = sd), n)
  positions <- check_matrix(positions, n, 1:10, -1e6, 1e6)
  if (!is.null(mutual)) mutual <- check_number(mutual, -30, 30)
  directed <- infer_direction(directed, NULL, degree, mutual)
  model <- LSM(ncol(positions), degree = !is.null(degree),
               mutual = !is.null(mutual))
  truth <- list(intercept = intercept, positions = positions, degree = degree,
                mutual = mutual)
  fields <- list(
    coef = intercept, mutual = mutual, z = positions, position_var = 1,
    effect = as_effects(degree, n, directed, -1e6),
    effect_var = rep(1, 1 + directed)
  )
  simulate_truth(model, directed, truth, fields, n)
}

# `truth` holds the parameters as the user knows them, and `fields` holds them
# under the names in the model's layout.
simulate_truth <- function(model, directed, truth, fields, n, blocks = NULL,
                           call = rlang::caller_env()) {
  nodes <- data.frame(id = as.character(seq_len(n)))
  nodes$block <- blocks
  empty <- new_net(nodes, directed, NULL)
  spec <- compile_model(model, empty, call)
  layout <- layout_cpp(empty, spec)
  values <- as.double(unlist(fields[layout$name], use.names = FALSE))
  draws <- list(values = matrix(writeBin(values, raw(), size = 4)),
                labels = matrix(as.raw(if (layout$classes > 0) blocks - 1)))
  source <- list(net = empty, model = model, spec = spec, draws = draws)
  net <- simulate_draws(source, 1L, 1, call)[[1]]
  net$truth <- c(net$truth, Filter(Negate(is.null), truth))
  net
}

# Gamma variates are drawn on the log scale, as small shapes underflow.
draw_dirichlet <- function(n, alpha) {
  shape <- rep(alpha, each = n)
  logs <- log(stats::rgamma(length(shape), shape + 1)) -
    stats::rexp(length(shape)) / shape
  logs <- matrix(logs, n)
  weights <- exp(logs - logs[cbind(seq_len(n), max.col(logs, "first"))])
  weights / rowSums(weights)
}
