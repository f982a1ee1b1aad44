# Finds the table among a file's cells. `roster` is the ids that are known.
find_table <- function(cells, layout, roster) {
  if (ncol(cells) < 2) {
    refuse("The file has one column, but ties need at least two.",
           "If it has a separator, name it in {.arg sep}.")
  }
  if (is.null(layout$skip)) cells <- drop_titles(cells, is_known_header, roster)
  if (!(layout$header %||% has_header(cells, roster))) {
    return(cells_table(cells, NULL))
  }
  header <- cells[1, ]
  body <- cells[-1, , drop = FALSE]
  # write.table() writes no header above the row names.
  if (header[1] != "" && header[ncol(cells)] == "" &&
        setequal(header[-ncol(cells)], body[, 1])) {
    header <- c("", header[-ncol(cells)])
  }
  again <- body[, 1] == header[1] & body[, 2] == header[2] &
    !is.null(named_ends(header))
  remark_count("dropped", sum(again), "repeated header")
  cells_table(body[!again, , drop = FALSE], header)
}

cells_table <- function(cells, header) {
  table <- as_table(cells)
  table$header <- header
  table
}

# Drops the rows above a header that `is_header` knows. Without one, drops the
# leading rows of one cell that is found nowhere else, nor among the `ids`.
drop_titles <- function(cells, is_header, ids = NULL) {
  top <- seq_len(min(nrow(cells), 20))
  start <- Find(function(row) is_header(cells, row), top) %||%
    Find(function(row) !is_title(cells, row, ids), top) %||% 1
  if (start == 1) return(cells)
  remark_count("skipped", start - 1, "row", " above the table (",
               quote_some(cells[1, cells[1, ] != ""][1]), ")")
  cells <- cells[-seq_len(start - 1), , drop = FALSE]
  cells[, colSums(cells != "") > 0, drop = FALSE]
}

is_title <- function(cells, row, ids) {
  text <- cells[row, cells[row, ] != ""]
  length(text) == 1 && ncol(cells) > 1 && !holds_numbers(text) &&
    sum(cells == text) == 1 && !text %in% ids
}

is_known_header <- function(cells, row) {
  header <- cells[row, ]
  if (!is.null(named_ends(header))) return(TRUE)
  series <- unlist(header_series(header))
  if (length(series) > 1 && !any(header[series] %in% cells[-row, ]) &&
        !header[1] %in% cells[-row, -1]) {
    return(TRUE)
  }
  is_matrix_header(cells, row)
}

# Whether the row lists the nodes of the rows below it.
is_matrix_header <- function(cells, row) {
  size <- nrow(cells) - row
  header <- cells[row, cells[row, ] != ""]
  unfit <- c(size < 3, size > 2 * ncol(cells), length(header) < 3,
             anyDuplicated(header) > 0)
  if (any(unfit)) return(FALSE)
  below <- cells[-seq_len(row), , drop = FALSE]
  numbers <- as_numbers(c(below))
  if (size == ncol(cells) && size > 3 && all(numbers %in% c(0, 1, NA))) {
    return(TRUE)
  }
  mean(is.nan(numbers)) < 0.6 && lists_rows(cells[row, ], below)
}

# Whether a header repeats the first or last column: all of it, or, so that
# totals and slips are named in an error, most of it.
lists_rows <- function(header, below) {
  shared <- vapply(c(1, ncol(below)), function(j) {
    if (anyDuplicated(below[, j])) return(FALSE)
    corner <- is.na(as_numbers(header[j]))
    all(below[, j] %in% header) ||
      (corner && shared_names(below[, j], header[-j]) >= 0.6)
  }, NA)
  any(shared)
}

has_header <- function(cells, roster) {
  if (is_known_header(cells, 1)) return(TRUE)
  labels <- labels_numbers(cells)
  if (all(labels[-1])) return(TRUE)
  ends <- setdiff(cells[1, 1:2], "")
  if (holds_numbers(ends) || any(ends %in% cells[-1, ]) ||
        all(ends %in% roster)) {
    return(FALSE)
  }
  if (!any(labels) && !is_header_pair(ends, roster)) refuse_header(cells[1, ])
  remark("took ", quote_some(cells[1, ], 3), " as the header")
  TRUE
}

# For each column, whether it is a word above numbers.
labels_numbers <- function(cells) {
  vapply(seq_len(ncol(cells)), function(j) {
    !holds_numbers(cells[1, j]) && holds_numbers(cells[-1, j]) &&
      !all(is.na(as_numbers(cells[-1, j])))
  }, NA)
}

# Whether two words that occur nowhere else are names of columns, not of nodes.
is_header_pair <- function(words, roster) {
  if (length(roster) > 0) return(!any(words[-1] %in% roster))
  stems <- "^(i|j|(v|x|id|node|vertex|actor|name|person)[12ab])$"
  all(grepl(stems, header_key(words)))
}

refuse_header <- function(row) {
  refuse("Cannot tell whether the first row is a header or data:
          {quote_some(row[row != ''])}.",
         "Set {.arg header} to TRUE or FALSE, and {.arg skip} to the number of
          lines above the table, if any.")
}

# The roster among a file's cells. `ties` are the columns of the ties' table.
find_roster <- function(cells, ties) {
  cells <- drop_titles(cells, is_roster_header)
  headed <- has_roster_header(cells, ties)
  if (has_row_numbers(cells, ties)) cells <- cells[, -1, drop = FALSE]
  header <- paste0("V", seq_len(ncol(cells)))
  if (headed) {
    header <- ifelse(cells[1, ] == "", header, cells[1, ])
    cells <- cells[-1, , drop = FALSE]
  }
  columns <- rlang::set_names(as_table(cells)$columns, header)
  node_table(distinct_ids(columns[[1]], "`nodes`"),
             lapply(columns[-1], type_attribute))
}

# write.csv() puts row names first, which may or may not be the ids.
has_row_numbers <- function(cells, ties) {
  if (ncol(cells) < 2 || cells[1, 1] != "") return(FALSE)
  used <- function(j) sum(cells[-1, j] %in% unlist(ties))
  header_key(cells[1, 2]) == "id" || (used(1) == 0 && used(2) > 0)
}

is_roster_header <- function(cells, row) {
  words <- "^(node|vertex|actor|person|ego|student)?(id|name|label)?s?$"
  key <- header_key(cells[row, 1])
  cornered <- identical(which(cells[row, ] == ""), 1L)
  cornered || (nchar(key) > 1 && grepl(words, key)) ||
    "id" %in% header_key(cells[row, ])
}

has_roster_header <- function(cells, ties) {
  first <- cells[1, 1]
  if (is_roster_header(cells, 1) || first == "") return(TRUE)
  if (any(labels_numbers(cells))) return(TRUE)
  if (holds_numbers(first) || first %in% unlist(ties)) return(FALSE)
  refuse("Cannot tell whether {quote_some(first)}, the first cell of
          {.arg nodes}, is a header or a node.",
         "Start the file with a header whose first name is {.val id}, or give
          {.arg nodes} as a data frame.")
}

# Numbers and TRUE or FALSE become so; other text, such as "F", stays text.
type_attribute <- function(text) {
  text[text %in% blank_words] <- NA
  typed <- utils::type.convert(text, as.is = TRUE, numerals = "no.loss")
  if (is.complex(typed) || any(text %in% c("T", "F"))) text else typed
}
