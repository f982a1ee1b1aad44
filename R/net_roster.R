as_roster <- function(nodes, call) {
  table <- if (is_tabular(nodes) && ncol(nodes) > 0) {
    as.list(as.data.frame(nodes))
  } else {
    list(nodes)
  }
  if (!is_id_vector(table[[1]]) || length(table[[1]]) == 0) {
    rule <- "a vector of ids, or a data frame with the ids first"
    stop_argument("nodes", rule, nodes, call)
  }
  node_table(distinct_ids(table[[1]], "`nodes`"), table[-1])
}

# `attributes` is a named list of columns.
node_table <- function(ids, attributes = list()) {
  columns <- c(list(id = ids), attributes)
  names(columns) <- make.unique(names(columns))
  structure(columns, class = "data.frame",
            row.names = .set_row_names(length(ids)))
}

# Names that each stand for one node. `source` is where they are, in words.
distinct_ids <- function(names, source) {
  ids <- as_ids(as.vector(names))
  if (anyNA(ids)) {
    refuse("Node {which(is.na(ids))[1]} in {source} has an empty or NA name.",
           "Give every node a name.")
  }
  if (anyDuplicated(ids)) {
    refuse("There are duplicate node names in {source}:
            {quote_some(ids[duplicated(ids)])}.",
           "Give each node its own name, or merge the duplicates.")
  }
  ids
}

# Renumbers the records in the roster's order, and joins the attributes.
apply_roster <- function(records, roster) {
  if (is.null(roster)) return(records)
  position <- roster_positions(records, roster$id)
  own <- records$nodes[match(seq_len(nrow(roster)), position), , drop = FALSE]
  if (records$cells) {
    remark_count("added", nrow(roster) - length(position), "isolate",
                 " from `nodes`")
  }
  records$dyads[] <- position[records$dyads]
  records$nodes <- node_table(roster$id, c(
    as.list(own)[setdiff(names(own), names(roster))], as.list(roster)[-1]
  ))
  records
}

roster_positions <- function(records, roster) {
  ids <- records$nodes$id
  if (!records$named && !setequal(ids, roster)) {
    if (length(roster) != length(ids)) {
      refuse("{.arg nodes} has {length(roster)} id{?s} for {length(ids)}
              unnamed node{?s}.", "Give one id for each node, in order.")
    }
    return(seq_along(ids))
  }
  position <- match(ids, roster)
  if (anyNA(position)) {
    refuse("The network has ids that are not in the roster, {.arg nodes}:
            {quote_some(ids[is.na(position)])}.",
           "Correct them or add them. The roster has {quote_some(roster)}.")
  }
  if (!records$named && is.unsorted(position)) {
    remark("took the ids in `nodes` as the positions of the unnamed nodes")
  }
  position
}
