#' Enter a model of your own in cross-validation
#'
#' Any method that turns a partly observed network into tie probabilities can
#' compete in [cv_risk()], on the same folds as the built-in models.
#'
#' `fun` runs once for each fold, with R's random numbers seeded for that fold.
#' Its Monte Carlo error, if it has any, is not part of `mc_se`. A custom model
#' counts as less simple than every built-in model.
#'
#' @param fun A function of one argument, the training network: a net in which
#'   the held-out dyads are unobserved. [as.matrix()] shows them as `NA`, and
#'   `network::as.network()` as missing edges; they must not be read as zeros.
#'   It returns an n x n matrix of tie probabilities, in the order of the nodes
#'   or with their ids as row and column names. Only the held-out entries are
#'   used. For an undirected network they are read above the diagonal, or below
#'   it if only that triangle is filled, as by latentnet.
#' @param label One string: the model's name in tables and plots.
#' @return A model for [cv_risk()].
#' @family models
#' @examples
#' by_activity <- custom_model(function(train) {
#'   y <- as.matrix(train)
#'   share <- (rowSums(y, na.rm = TRUE) + 0.5) / rowSums(!is.na(y))
#'   1 - exp(-outer(share, share) / mean(share))
#' }, "activity")
#' cv_risk(karate, list(SBM(2), by_activity), split_kfold(5))
#'
#' \donttest{
#' if (requireNamespace("latentnet", quietly = TRUE)) {
#'   library(latentnet)
#'   ergmm_2d <- custom_model(function(train) {
#'     y <- network::as.network(train)
#'     control <- control.ergmm(burnin = 2000, sample.size = 200)
#'     predict(ergmm(y ~ euclidean(d = 2), tofit = "mcmc", control = control))
#'   }, "latentnet")
#'   print(cv_risk(monks, list(LSM(2), ergmm_2d), split_kfold(3)))
#' }
#' }
#' @export
custom_model <- function(fun, label = "custom") {
  rlang::check_required(fun)
  if (!is.function(fun) || length(formals(args(fun))) == 0) {
    stop_argument("fun", "a function of the training network", fun,
                  environment())
  }
  new_model("custom", fun = fun, label = check_string(label))
}

# A custom model's forecast of the dyads in `ends`, which it does not see.
predict_custom <- function(model, label, net, ends, seed, call) {
  unobserved <- rbind(net$missing, ends)
  train <- new_net(net$nodes, net$directed, net$ties, unobserved, net$silent)
  answer <- withCallingHandlers(
    with_seed(seed, model$fun(train)),
    error = function(error) {
      cli::cli_abort("The custom model {.val {label}} failed.", parent = error,
                     call = call)
    }
  )
  if (inherits(answer, "Matrix")) answer <- as.matrix(answer)
  what <- paste("the result of", label)
  n <- n_nodes(net)
  if (!is_node_matrix(answer, n)) {
    stop_argument(what, paste("a numeric", n, "x", n, "matrix"), answer, call)
  }
  if (!net$directed) answer <- mirror_lone_triangle(answer)
  chances <- in_node_order(answer, net, what, call)[ends]
  wrong <- is.na(chances) | chances < 0 | chances > 1
  if (any(wrong)) {
    stop_argument(what, "a probability for each held-out dyad",
                  chances[wrong][1], call)
  }
  as_forecast(chances)
}

# A matrix with only 0 or NA on one side of its diagonal, made symmetric.
mirror_lone_triangle <- function(x) {
  for (side in list(upper.tri(x), lower.tri(x))) {
    if (!any(x[side] != 0, na.rm = TRUE)) return(replace(x, side, t(x)[side]))
  }
  x
}

# Evaluates `code` on a stream of its own, and leaves R's stream as it was.
with_seed <- function(seed, code) {
  if (is.null(globalenv()$.Random.seed)) stats::runif(1)
  rlang::local_bindings(.Random.seed = globalenv()$.Random.seed,
                        .env = globalenv())
  set.seed(seed, "Mersenne-Twister", "Inversion", "Rejection")
  code
}
