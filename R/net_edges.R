# Edge lists as records.

end_names <- c(from = "to", source = "target", sender = "receiver",
               ego = "alter", tail = "head", src = "dst",
               origin = "destination", nominator = "nominee")

# The positions of the sender's and receiver's columns, if their names tell.
named_ends <- function(header) {
  key <- sub("(node)?(id|name)?$", "", header_key(header))
  from <- match(names(end_names), key)
  to <- match(end_names, key)
  found <- which(!is.na(from + to))[1]
  if (!is.na(found)) c(from[found], to[found])
}

edge_records <- function(table, how) {
  ends <- named_ends(table$header) %||% 1:2
  others <- table$columns[-ends]
  names(others) <- table$header[-ends] %||%
    sprintf("column %d", seq_along(others) + 2L)
  key <- header_key(names(others))
  own <- stated_direction(others[key == "type"])
  if (is.null(how$tie)) {
    others <- others[!key %in% c("", "id", if (!is.null(own)) "type")]
  }
  value <- tie_column(others, how$tie, "column", holds_values)
  records <- pair_records(table$columns[[ends[1]]], table$columns[[ends[2]]],
                          value, how)
  records$directed <- own
  records
}

holds_values <- function(x) {
  numbers <- as_numbers(x)
  # Mostly numbers: a stray word among them is an error, not a reason to skip.
  sum(!is.na(numbers)) > sum(is.nan(numbers))
}

# Gephi's tables have a column Type.
stated_direction <- function(columns) {
  type <- tolower(unique(unlist(lapply(columns, as.character))))
  if (length(type) == 1 && type %in% c("directed", "undirected")) {
    type == "directed"
  }
}

# Ids in a list's cells: words for a blank are NA, unless the roster has them.
cell_ids <- function(x, roster) {
  ids <- as_ids(x)
  replace(ids, ids %in% setdiff(blank_words, roster$id), NA)
}

# The `ids` in a column, and which of them each row has. Work on text is then
# done once for each node, not for each tie.
index_ids <- function(x, roster) {
  if (is.logical(x) && !all(is.na(x))) {
    refuse("Node ids must be text or numbers, not TRUE and FALSE.")
  }
  distinct <- unique(x)
  list(ids = cell_ids(distinct, roster), rows = match(x, distinct))
}

pair_records <- function(from, to, value, how) {
  from <- index_ids(from, how$roster)
  to <- index_ids(to, how$roster)
  ids <- sort_ids(setdiff(c(from$ids, to$ids), NA))
  dyads <- cbind(match(from$ids, ids)[from$rows], match(to$ids, ids)[to$rows])
  records <- drop_half_rows(new_records(node_table(ids), dyads, value))
  check_one_mode(records, how)
  if (is.null(how$roster)) remark_odd_ids(ids)
  if (is.character(value)) {
    remark_count("took", sum(records$value == "", na.rm = TRUE), "blank value",
                 " as unobserved")
  }
  records
}

# A sender alone, with no value, lists a node. An empty row is nothing.
drop_half_rows <- function(records) {
  if (!anyNA(records$dyads)) return(records)
  from <- records$dyads[, 1]
  to <- records$dyads[, 2]
  valued <- !as_numbers(records$value %||% NA) %in% c(0, NA)
  broken <- which((is.na(from) & !is.na(to)) | (is.na(to) & valued))
  if (length(broken) > 0) {
    refuse("Row {broken[1]} of the ties has an empty or NA id:
            {record_ends(records, broken[1])}.",
           "Complete the row or remove it.")
  }
  alone <- from[is.na(to) & !is.na(from)]
  remark_count("found no receiver in", length(alone), "row", " (",
               quote_some(records$nodes$id[alone], 3), ")")
  remark_count("dropped", sum(is.na(from)), "empty row")
  keep_records(records, !is.na(to))
}

# In a list of people and their events, no id is on both sides.
check_one_mode <- function(records, how) {
  n <- nrow(records$nodes)
  sends <- tabulate(records$dyads[, 1], n) > 0 |
    records$nodes$id %in% records$answered
  receives <- tabulate(records$dyads[, 2], n) > 0
  smaller <- min(sum(sends), sum(receives))
  if (any(sends & receives) || smaller < 2 || nrow(records$dyads) <= smaller) {
    return(invisible())
  }
  if (is.null(how$form) && is.null(how$roster)) {
    refuse_two_mode("no id is both a sender and a receiver",
                    "If the nodes are of one kind, name the {.arg form}.")
  }
  remark("no id is both a sender and a receiver, as in two-mode data")
}

# Without a roster, a slip in an id makes a new node.
remark_odd_ids <- function(ids) {
  key <- utf8::utf8_normalize(ids, map_case = TRUE, map_compat = TRUE,
                              remove_ignorable = TRUE)
  key <- gsub("^0+(?=\\d+$)|\\.0*$| ", "", key, perl = TRUE)
  if (anyDuplicated(key)) {
    alike <- key %in% key[duplicated(key)]
    remark("kept apart ids that look alike (",
           quote_some(ids[alike][order(key[alike])], 4), ")")
  }
  words <- !grepl("^-?[0-9.]+$", ids, perl = TRUE)
  if (any(words) && mean(words) <= 0.2) {
    remark("took ", quote_some(ids[words], 3), " as ids among the numbers")
  }
}
