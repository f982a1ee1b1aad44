#' Make a net from the data that you have
#'
#' Turns a matrix, an edge list, a nomination list or another package's graph
#' into a *net*: a binary network without loops, in which some dyads may be
#' unobserved. One network gives one net, whatever its form. A message reports
#' all that was merged, dropped or inferred, and what cannot be read safely is
#' an error that gives the remedy.
#'
#' # Forms
#'
#' **Adjacency matrix**: a matrix, table, data frame or sparse Matrix, with the
#' senders in rows. `NA` is unobserved and the diagonal is ignored. Rows and
#' columns are matched by name. The first column may hold the ids, and headers
#' that [read.csv()] changed (`X1`, `Ann.Lee`) are understood. Symmetric values
#' mean undirected; one filled triangle needs `directed`. Blank text cells are
#' unobserved if the matrix has zeros, and are zeros if it has none.
#'
#' **Edge list**: a row for each dyad. Its ends are the columns named `from` and
#' `to` (or `source` and `target`, `sender` and `receiver`, `ego` and `alter`),
#' else the first two. A column of numbers says whether the row is a tie (1), no
#' tie (0) or unobserved (`NA`). Dyads that are not listed have no tie. Without
#' `directed`, the list is read as directed if some ties, but not all, are
#' listed both ways, and the message says so.
#'
#' **Nomination list**: a row for each respondent (`ego`, `alter1`, `alter2`,
#' ...), or a named list of vectors of ids. It is directed. A row without alters
#' names nobody; a node without a row did not answer, so the ties that it sends
#' are unobserved. With `directed = FALSE`, one nomination makes a tie and only
#' `missing` marks non-respondents.
#'
#' **Graph**: a `network`, `igraph` or `tbl_graph` object, with its own
#' direction, names, node attributes and missing edges. An edge attribute named
#' `tie`, `weight` or `value` is read like an edge list's column.
#'
#' Ids are labels, never positions: `"007"` is not `7`, and they may start at 0
#' or have gaps. Spaces around them are dropped, and runs of spaces become one.
#' Without `nodes`, the nodes of an edge list are sorted; the other forms keep
#' their order.
#'
#' Two-mode data, several networks at once, duplicate names and networks of
#' fewer than three nodes are refused. Time and memory follow the size of `x`:
#' lists, graphs and sparse matrices are never made dense.
#'
#' @param x The network, in one of the forms below, or a net.
#' @param directed `TRUE`, `FALSE`, or `NULL` to take it from `x`. `FALSE`
#'   merges the two directions of a list or graph; a matrix must be symmetric
#'   or one triangle.
#' @param nodes The roster: a vector of ids, or a data frame with the ids first
#'   and attributes after. It sets the order of the nodes and keeps isolates; an
#'   id outside it is an error. If `x` has no names, it names the nodes in
#'   order, unless its ids are the positions 1 to n.
#' @param ... Must be empty.
#' @param form `"matrix"`, `"edges"` or `"nominations"`, for a matrix or data
#'   frame whose shape does not tell.
#' @param tie A string: the column or edge attribute that holds the tie values.
#'   `FALSE` makes every row or edge a tie.
#' @param threshold A positive number: a tie is a value at or above it. Needed
#'   for values other than 0, 1 and `NA`. The values of repeated rows are not
#'   added up.
#' @param missing What was not observed, whatever `x` says about it: a vector of
#'   the ids of non-respondents (if directed, only the ties that they send are
#'   unobserved), or a two-column matrix or data frame of the ids of dyads.
#' @return A net, of class `netgof_net`. Printing it shows its nodes, direction,
#'   ties, unobserved dyads and isolates (nodes with no observed tie).
#' @seealso [read_net()] for files; [node_data()], [as.matrix.netgof_net()],
#'   [subset.netgof_net()] and [net_conversion] for what a net holds.
#' @examples
#' ties <- data.frame(from = c("Ann", "Bob", "Bob"), to = c("Bob", "Ann", "Cy"))
#' net <- as_net(ties, directed = TRUE, nodes = c("Ann", "Bob", "Cy", "Di"),
#'               missing = "Cy")
#' net
#' as.matrix(net)
#'
#' # Weights need a threshold.
#' ties$calls <- c(5, 1, 3)
#' as_net(ties, directed = TRUE, threshold = 2)
#'
#' # Cy named nobody; Di did not answer.
#' as.matrix(as_net(list(Ann = c("Bob", "Di"), Bob = "Cy", Cy = NULL)))
#' @export
as_net <- function(x, directed = NULL, nodes = NULL, ..., form = NULL,
                   tie = NULL, threshold = NULL, missing = NULL) {
  rlang::check_dots_empty()
  rlang::check_required(x)
  how <- reading_options(directed, nodes, form, tie, threshold, missing)
  if (inherits(x, "netgof_net")) {
    check_net(x)
    if (identical(how$directed, x$directed)) how$directed <- NULL
    if (all(vapply(how, is.null, NA))) return(check_size(x))
  }
  with_report(build_net(as_records(x, how), how))
}

reading_options <- function(directed = NULL, nodes = NULL, form = NULL,
                            tie = NULL, threshold = NULL, missing = NULL,
                            call = rlang::caller_env()) {
  forms <- c("matrix", "edges", "nominations")
  list(
    directed = if (!is.null(directed)) check_flag(directed, call = call),
    roster = if (!is.null(nodes)) as_roster(nodes, call),
    form = if (!is.null(form)) check_choice(form, forms, call = call),
    tie = check_tie(tie, call),
    threshold = if (!is.null(threshold)) check_threshold(threshold, call),
    missing = if (!is.null(missing)) check_missing(missing, call)
  )
}

check_tie <- function(tie, call) {
  if (is.null(tie) || isFALSE(tie)) tie else check_string(tie, call = call)
}

check_threshold <- function(threshold, call) {
  if (check_number(threshold, call = call) <= 0) {
    stop_argument("threshold", "a positive number", threshold, call)
  }
  as.double(threshold)
}

# A list of one vector of ids (non-respondents) or of two (dyads).
check_missing <- function(missing, call) {
  if (is_id_vector(missing)) return(list(missing))
  if (!is_tabular(missing) || ncol(missing) != 2) {
    rule <- "the ids of non-respondents, or two columns of ids"
    stop_argument("missing", rule, missing, call)
  }
  as_table(missing)$columns
}

as_records <- function(x, how) {
  if (is_tabular(x)) return(table_records(x, how))
  if (inherits(x, "Matrix")) return(sparse_records(x, how))
  if (is_nominations(x)) return(list_records(x, how))
  if (!is.null(how$form)) {
    refuse("{.arg form} applies to matrices and data frames only.")
  }
  if (inherits(x, "netgof_net")) return(net_records(x, how))
  if (inherits(x, "igraph")) return(igraph_records(x, how))
  if (inherits(x, "network")) return(network_records(x, how))
  refuse_input(x)
}

refuse_input <- function(x) {
  listed <- rlang::is_bare_list(x) || inherits(x, "network.list")
  if (length(dim(x)) > 2 || (listed && any(lengths(x) > 1))) {
    refuse("{.arg x} is a list or array of networks, not one network.",
           "Pick one, as in {.code x[[1]]} or {.code x[, , 1]}, or go through
            them with {.fn lapply}. (A list of nominations needs names.)")
  }
  refuse("{.arg x} must be a matrix, a data frame or a graph, not
          {describe(x)}.",
         if (rlang::is_string(x)) "{.fn read_net} reads files.")
}

check_size <- function(net) {
  if (n_nodes(net) < 3) {
    refuse("A network needs at least three nodes; this one has {n_nodes(net)}.",
           "If it has isolates, list all the nodes in {.arg nodes}.")
  }
  net
}
