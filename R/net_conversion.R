#' A net as an edge list or as another package's graph
#'
#' @param x A net, from [as_net()].
#' @param row.names,optional Ignored; the generic has them.
#' @param ... Not used.
#' @return
#' * `as.data.frame()`: a row for each tie and each unobserved dyad, with the
#'   ids `from` and `to`, and `tie`, which is 1 or `NA`. Isolates are only in
#'   [node_data()].
#' * `network::as.network()`: a `network`, whose missing edges are the
#'   unobserved dyads.
#' * `igraph::as.igraph()`: an `igraph`. It has no unobserved dyads: they become
#'   non-ties, with a warning.
#'
#' Both graphs have the node attributes, with factors as text.
#' @examples
#' head(as.data.frame(monks))
#' if (requireNamespace("network", quietly = TRUE)) network::as.network(monks)
#' if (requireNamespace("igraph", quietly = TRUE)) igraph::as.igraph(karate)
#' @name net_conversion
NULL

# nolint start: object_name_linter.
#' @rdname net_conversion
#' @export
as.data.frame.netgof_net <- function(x, row.names = NULL, optional = FALSE,
                                     ...) {
  listed <- list_dyads(check_net(x))
  data.frame(from = node_ids(x)[listed$dyads[, 1]],
             to = node_ids(x)[listed$dyads[, 2]], tie = listed$tie)
}

#' @rdname net_conversion
#' @exportS3Method network::as.network
as.network.netgof_net <- function(x, ...) {
  rlang::check_dots_empty()
  listed <- list_dyads(check_net(x))
  graph <- network::network.initialize(n_nodes(x), directed = x$directed)
  graph <- network::add.edges(graph, listed$dyads[, 1], listed$dyads[, 2])
  graph <- network::set.edge.attribute(graph, "na", is.na(listed$tie))
  attributes <- vertex_attributes(x, "vertex.names")
  for (name in names(attributes)) {
    graph <- network::set.vertex.attribute(graph, name, attributes[[name]])
  }
  graph
}

#' @rdname net_conversion
#' @exportS3Method igraph::as.igraph
as.igraph.netgof_net <- function(x, ...) {
  rlang::check_dots_empty()
  if (n_unobserved(check_net(x)) > 0) {
    cli::cli_warn("igraph will treat {count_of(n_unobserved(x),
                   'unobserved dyad')} as having no tie.")
  }
  graph <- igraph::make_graph(as.vector(t(x$ties)), n = n_nodes(x),
                              directed = x$directed)
  igraph::vertex_attr(graph) <- vertex_attributes(x, "name")
  graph
}
# nolint end

# The ids go under `id_name`. Neither package handles factors well.
vertex_attributes <- function(net, id_name) {
  names <- make.unique(c(id_name, names(net$nodes)[-1]))
  rlang::set_names(lapply(net$nodes, as.vector), names)
}

# Every tie (1) and unobserved dyad (NA), sorted.
list_dyads <- function(net) {
  n <- n_nodes(net)
  check_memory(60 * n_unobserved(net),
               paste("Listing", count_of(n_unobserved(net), "unobserved dyad")),
               "Leave out the non-respondents with subset().", call = NULL)
  sent <- cbind(rep(net$silent, each = n), rep(seq_len(n), length(net$silent)))
  dyads <- rbind(net$ties, net$missing, sort_dyads(sent, n, net$directed))
  sorted <- order(dyads[, 1], dyads[, 2])
  list(dyads = dyads[sorted, , drop = FALSE],
       tie = c(1L, NA)[1 + (sorted > nrow(net$ties))])
}
