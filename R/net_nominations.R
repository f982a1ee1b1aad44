# Nomination lists as records.

is_nominations <- function(x) {
  is_alters <- function(x) is.null(x) || is_id_vector(x) || identical(x, NA)
  rlang::is_bare_list(x) && !is.null(names(x)) && all(vapply(x, is_alters, NA))
}

list_records <- function(x, how) {
  if (identical(how$form, "edges") || !is.null(named_ends(names(x)))) {
    refuse("A list is read as each named node's nominations.",
           "Make an edge list a data frame first.")
  }
  numeric <- vapply(x, is.numeric, NA)
  x[numeric] <- lapply(x[numeric], function(ids) number_ids(ids[!is.na(ids)]))
  alters <- as.character(unlist(lapply(x, as.character), use.names = FALSE))
  alter_records(names(x), rep(seq_along(x), lengths(x)), alters, how)
}

# The positions of the columns in each numbered series: alter1, alter2, ...
header_series <- function(header) {
  key <- header_key(header)
  stem <- sub("\\d+$", "", key)
  # A series that starts in the first column is an edge list's: node1, node2.
  ends <- if (!"ego" %in% key) stem[1]
  numbered <- which(stem != key & !stem %in% c("", "v", "x", ends))
  series <- split(numbered, stem[numbered])
  series[lengths(series) > 1 | names(series) == "alter"]
}

alter_groups <- function(table) {
  holds_ids <- function(j) !all(vapply(table$columns[j], holds_binary, NA))
  series <- header_series(table$header)
  series[names(series) == "alter" | vapply(series, holds_ids, NA)]
}

nomination_records <- function(table, how) {
  groups <- alter_groups(table)
  if (length(groups) > 1) {
    refuse("The table has several series of nominations:
            {quote_some(names(groups))}.",
           "Keep the respondents' column and the columns of one relation.")
  }
  alters <- unlist(groups) %||% seq_along(table$columns)[-1]
  ego <- match(TRUE, header_key(table$header) %in% c("ego", "egoid"), 1)
  alters <- setdiff(alters, ego)
  if (length(table$columns) > length(alters) + 1) {
    remark("ignored the column ", quote_some(table$header[-c(ego, alters)]))
  }
  egos <- table$columns[[ego]]
  alter_records(egos, rep(seq_along(egos), length(alters)),
                unlist(lapply(table$columns[alters], as_ids)), how)
}

# Each of the `alters` was named in one of the `rows`, which belong to `egos`.
alter_records <- function(egos, rows, alters, how) {
  check_no_tie(how)
  egos <- cell_ids(egos, how$roster)
  alters <- cell_ids(alters, how$roster)
  rows <- rows[!is.na(alters)]
  alters <- alters[!is.na(alters)]
  if (anyNA(egos[rows])) {
    refuse("Row {min(rows[is.na(egos[rows])])} has nominations, but an empty or
            NA respondent.", "Complete the row or remove it.")
  }
  answered <- distinct_ids(egos[!is.na(egos)], "the respondents")
  ids <- c(answered, sort_ids(setdiff(alters, answered)))
  records <- new_records(node_table(ids),
                         cbind(match(egos, ids)[rows], match(alters, ids)),
                         directed = TRUE, answered = answered)
  check_one_mode(records, how)
  if (is.null(how$roster)) remark_odd_ids(ids)
  remark_count("found", length(setdiff(alters, egos[rows])), "node",
               " receiving ties but sending none")
  records
}

# The nodes whose ties are unobserved because they have no row.
absentees <- function(records) {
  ids <- records$nodes$id
  absent <- which(!ids %in% (records$answered %||% ids))
  if (length(absent) == 0) return(absent)
  who <- paste0(count_of(length(absent), "node"), " without a row (",
                quote_some(ids[absent], 3), ")")
  if (records$directed) {
    remark("took ", who, " as not answering")
    return(absent)
  }
  remark("took ", who, " as observed (`missing` marks non-respondents)")
  integer()
}
