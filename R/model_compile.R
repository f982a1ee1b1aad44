# A model meets a network: the checks between them, and the plain `spec` that
# the C++ core reads.

compile_model <- function(model, net, call = rlang::caller_env()) {
  if (is_custom(model)) {
    cli::cli_abort(c(
      "netgof cannot sample from a {.fn custom_model}.",
      i = "A custom model can only compete in {.fn cv_risk}."
    ), call = call)
  }
  if (isTRUE(model$mutual) && !net$directed) {
    cli::cli_abort(c(
      "{format(model)} needs a directed network.",
      i = "Every tie of an undirected network is mutual: leave out
           {.code mutual = TRUE}."
    ), call = call)
  }
  model_family(model, call)$compile(model, net, call)
}

# The working memory of one fit, without its spec and its stored draws.
model_bytes <- function(model, net, chains) {
  if (is_custom(model)) return(16 * n_nodes(net)^2)
  model_family(model)$bytes(model, net, chains)
}

check_classes <- function(count, noun, model, net, call) {
  if (count > n_nodes(net)) {
    cli::cli_abort(c(
      "{format(model)} has more {noun} than the network has nodes.",
      i = "Ask for at most {n_nodes(net)}."
    ), call = call)
  }
}

# Models that visit every pair hold the network, and each of their covariates,
# as an n x n matrix.
dense_bytes <- function(net, covariates, per_node, chains) {
  n <- n_nodes(net)
  (4 + 8 * covariates) * n^2 + 200 * chains * per_node * n
}

check_dense <- function(model, net, covariates = 0,
                        call = rlang::caller_env()) {
  n <- n_nodes(net)
  what <- paste(format(model), "on", big_number(n), "nodes")
  remedy <- paste("Fit an SBM(), whose cost follows the number of ties, or",
                  "take a subset() of the network.")
  bytes <- dense_bytes(net, covariates, 0, 0) + 8 * covariates * n^2
  if (n > 20000) {
    cli::cli_abort(c(
      "{what} is too large: it visits every pair, and would need about
       {signif(bytes / 1e9, 2)} GB of memory. The limit is 20,000 nodes.",
      i = "{remedy}"
    ), class = "netgof_too_large", call = call)
  }
  check_memory(bytes, what, remedy, call)
}

check_concentration <- function(x, many = FALSE, arg = rlang::caller_arg(x),
                                call = rlang::caller_env()) {
  check_number(x, 0.01, 1e6, many = many, arg = arg, call = call)
}

check_beta_prior <- function(prior, call = rlang::caller_env()) {
  if (length(prior) != 2) {
    stop_argument("prior", "two numbers, a Beta prior's a and b", prior, call)
  }
  check_concentration(prior, many = TRUE, call = call)
}
