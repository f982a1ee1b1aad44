# Other packages' graphs, and nets, as records.

igraph_records <- function(x, how) {
  rlang::check_installed("igraph", "to read an igraph object.")
  # tidygraph's methods would get in the way.
  class(x) <- "igraph"
  # igraph's C code reads these parts without checking that they exist.
  if (!is.list(x) || length(unclass(x)) < 9) {
    refuse("{.arg x} has the class {.cls igraph}, but not the parts of one.")
  }
  attributes <- igraph::vertex_attr(x)
  dyads <- igraph::as_edgelist(x, names = FALSE)
  if (separates_modes(attributes[["type"]], dyads)) {
    refuse_two_mode("every edge joins nodes of different `type`",
                    "If the nodes are of one kind, rename that attribute.")
  }
  graph_records(igraph::vcount(x), attributes[["name"]],
                attributes[names(attributes) != "name"], dyads,
                igraph::edge_attr(x), igraph::is_directed(x), how)
}

separates_modes <- function(type, dyads) {
  is.atomic(type) && length(type) > 0 && holds_binary(type) &&
    isTRUE(all(type[dyads[, 1]] != type[dyads[, 2]]))
}

network_records <- function(x, how) {
  rlang::check_installed("network", "to read a network object.")
  if (network::is.bipartite(x)) refuse_two_mode("the network is marked so")
  if (network::is.hyper(x) || inherits(x, "networkDynamic")) {
    refuse("Hypergraphs and dynamic networks cannot be read.",
           "Extract one network of ties between pairs of nodes.")
  }
  vertex <- lapply(rlang::set_names(network::list.vertex.attributes(x)),
                   network::get.vertex.attribute, x = x, unlist = FALSE)
  edge <- lapply(rlang::set_names(network::list.edge.attributes(x)),
                 network::get.edge.attribute, x = x, unlist = FALSE,
                 null.na = TRUE, deleted.edges.omit = TRUE)
  vertex <- lapply(vertex, simplify_attribute)
  ids <- vertex[["vertex.names"]]
  n <- network::network.size(x)
  dyads <- network::as.matrix.network.edgelist(x, na.rm = FALSE)
  graph_records(n, if (!identical(ids, seq_len(n))) ids,
                vertex[!names(vertex) %in% c("na", "vertex.names")], dyads,
                lapply(edge, simplify_attribute), network::is.directed(x), how)
}

simplify_attribute <- function(values) {
  values[lengths(values) == 0] <- NA
  if (all(lengths(values) == 1)) unlist(values, use.names = FALSE) else values
}

# network::as.edgelist() gives node numbers, and all else as attributes.
edgelist_records <- function(x, how) {
  if (isTRUE(attr(x, "bipartite") > 0)) {
    refuse_two_mode("the edge list is marked so")
  }
  columns <- as_table(x)$columns
  n <- attr(x, "n")
  dyads <- do.call(cbind, columns[1:2])
  if (!is_numbers(n, many = FALSE) || !all(dyads %in% seq_len(n))) {
    refuse("The edge list's node numbers do not match its attribute {.val n}.")
  }
  graph_records(n, attr(x, "vnames"), list(), dyads,
                if (ncol(x) > 2) list(value = columns[[3]]),
                attr(x, "directed"), how)
}

# `ids` is NULL if the nodes have no names; `vertex` and `edge` are lists of
# attributes, of which the edges' `na` flags the unobserved dyads.
graph_records <- function(n, ids, vertex, dyads, edge, directed, how) {
  unobserved <- which(as_numbers(edge[["na"]] %||% 0) == 1)
  edge <- Filter(is_plain_column, edge[names(edge) != "na"])
  value <- tie_column(edge, how$tie, "edge attribute")
  if (is.null(how$tie) && is.null(value) && length(edge) > 0) {
    check_incomplete(n, nrow(dyads), directed, names(edge))
  }
  if (is.factor(value)) value <- as.character(value)
  remark_count("took", sum(is.na(value[setdiff(seq_along(value), unobserved)])),
               "edge", " without a value as unobserved")
  if (length(unobserved) > 0) {
    value <- replace(value %||% rep(1, nrow(dyads)), unobserved, NA)
  }
  nodes <- node_table(distinct_ids(ids %||% seq_len(n), "the graph"), vertex)
  new_records(nodes, matrix(as.integer(dyads[, 1:2]), ncol = 2), value,
              directed, named = !is.null(ids))
}

check_incomplete <- function(n, edges, directed, attributes) {
  if (n > 3 && edges == choose(n, 2) * (1 + isTRUE(directed))) {
    refuse("The graph has an edge for every dyad, so its ties must be in an edge
            attribute: {quote_some(attributes)}.",
           "Name one in {.arg tie}, or keep every edge with
            {.code tie = FALSE}.")
  }
}

net_records <- function(net, how) {
  check_no_tie(how)
  listed <- list_dyads(net)
  new_records(net$nodes, listed$dyads, listed$tie, net$directed)
}
