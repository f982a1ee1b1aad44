#' The network among some of the nodes
#'
#' @param x A net, from [as_net()].
#' @param subset The nodes to keep: a logical condition on the columns of
#'   [node_data()], in which `NA` counts as `FALSE`, or a vector of ids.
#' @param ... Must be empty.
#' @return A net of those nodes, in their order in `x`, with their attributes
#'   and the ties and unobserved dyads among them. The true parameters of a
#'   simulated network are not kept.
#' @examples
#' subset(lawyers, office == "Boston" & status == "partner")
#' subset(monks, c("Peter", "Louis", "Victor", "Berthold"))
#' @export
subset.netgof_net <- function(x, subset, ...) {
  rlang::check_dots_empty()
  rlang::check_required(subset)
  check_net(x)
  kept <- chosen_nodes(rlang::eval_tidy(rlang::enquo(subset), x$nodes), x)
  renumber <- function(dyads) {
    dyads[] <- match(dyads, kept)
    dyads[!is.na(dyads[, 1] + dyads[, 2]), , drop = FALSE]
  }
  check_size(new_net(x$nodes[kept, , drop = FALSE], x$directed,
                     renumber(x$ties), renumber(x$missing),
                     which(kept %in% x$silent)))
}

chosen_nodes <- function(subset, net, call = rlang::caller_env()) {
  if (is_id_vector(subset)) {
    return(sort(unique(match_nodes(subset, net, call = call))))
  }
  if (!is.logical(subset) || length(subset) != n_nodes(net)) {
    stop_argument("subset", "node ids, or TRUE or FALSE for each node", subset,
                  call)
  }
  which(subset)
}
