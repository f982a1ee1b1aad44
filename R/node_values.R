# A value for each node, from an attribute's name or from a user's vector.
# `what` is plain text that names the term or argument in messages.
node_values <- function(x, net, what, call = rlang::caller_env()) {
  nodes <- node_data(net)
  if (rlang::is_string(x)) {
    if (!x %in% names(nodes)) {
      cli::cli_abort(c(
        "{.code {what}}: the network has no node attribute {.val {x}}.",
        i = "It has {.val {names(nodes)}}. Add more with
             {.code as_net(x, nodes = roster)}."
      ), call = call)
    }
    x <- stats::setNames(nodes[[x]], node_ids(net))
  }
  if (!is.atomic(x) || is.null(x) || length(dim(x)) > 1) {
    rule <- "given an attribute's name, or a vector with a value for each node"
    stop_argument(what, rule, x, call)
  }
  unname(x[node_order(names(x), length(x), net, what, call)])
}

# Where each node stands among `size` values that may have `names`. A net read
# without names has its nodes' numbers for ids.
node_order <- function(names, size, net, what, call) {
  ids <- node_ids(net)
  found <- match(ids, names)
  nameless <- all(is.na(found)) && identical(ids, as.character(seq_along(ids)))
  if (is.null(names) || nameless) {
    if (size == length(ids)) return(seq_along(ids))
    cli::cli_abort(
      "{.code {what}} has values for {size} node{?s} and the network has
       {length(ids)}, with no names to match them by.", call = call
    )
  }
  if (anyNA(found)) {
    cli::cli_abort(c(
      "{.code {what}} has no value named {.val {ids[is.na(found)][1]}}.",
      i = "Values are matched to nodes by name. Add it, or drop the node with
           {.fn subset} on the net."
    ), call = call)
  }
  twice <- intersect(names[duplicated(names)], ids)
  if (length(twice) > 0) {
    cli::cli_abort("{.code {what}} names node {.val {twice[1]}} twice.",
                   call = call)
  }
  found
}

known_values <- function(term, net, call) {
  what <- format_term(term)
  x <- node_values(term$value, net, what, call)
  lacking <- node_ids(net)[is.na(x) | is.infinite(x)]
  if (length(lacking) > 0) {
    cli::cli_abort(c(
      "{.code {what}} is missing or infinite for {length(lacking)} node{?s}:
       {.val {utils::head(lacking, 5)}}.",
      i = "Drop such nodes with {.fn subset} on the net, or give them a value
           or a level of their own."
    ), call = call)
  }
  x
}

node_numbers <- function(term, net, call) {
  x <- known_values(term, net, call)
  if (is.factor(x) || !typeof(x) %in% c("double", "integer", "logical")) {
    cli::cli_abort(c(
      "{.code {format_term(term)}} needs numbers, not {.cls {class(x)}}.",
      i = "For categories, use {.fn nodematch} or {.fn nodefactor}."
    ), call = call)
  }
  as.double(x)
}

node_levels <- function(term, net, call) {
  x <- factor(known_values(term, net, call))
  if (nlevels(x) < 2) {
    cli::cli_abort(
      "{.code {format_term(term)}} has one level, so it has no effect to fit.",
      call = call
    )
  }
  x
}
