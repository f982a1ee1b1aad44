# A table is a list of `columns`, with their `header` and the `rows`' names,
# each NULL if there is none. This file tells which form a table has.

is_tabular <- function(x) {
  is.data.frame(x) || is.matrix(x)
}

as_table <- function(x) {
  if (is.matrix(x)) {
    x <- unclass(x)
    columns <- lapply(seq_len(ncol(x)), function(j) unname(x[, j]))
    rows <- rownames(x)
  } else {
    columns <- unname(as.list(x))
    rows <- if (.row_names_info(x) > 0) rownames(x)
  }
  plain <- vapply(columns, is_plain_column, NA)
  if (!all(plain)) {
    refuse("Column {which(!plain)[1]} must hold one id or number in each row.",
           "Unnest it or leave it out.")
  }
  list(columns = columns, header = colnames(x), rows = rows)
}

is_plain_column <- function(x) {
  is.atomic(x) && !is.complex(x) && !is.raw(x) && NCOL(x) == 1
}

keep_columns <- function(table, keep) {
  table$columns <- table$columns[keep]
  table$header <- table$header[keep]
  table
}

table_records <- function(x, how) {
  if (inherits(x, "edgelist") || !is.null(attr(x, "vnames"))) {
    return(edgelist_records(x, how))
  }
  if (is.table(x)) return(crosstab_records(x, how))
  columns_records(as_table(x), how)
}

columns_records <- function(table, how) {
  if (length(table$columns) < 2) {
    refuse("The table has {length(table$columns)} column{?s}, but ties need at
            least two.")
  }
  if (length(table$columns) > 3) table <- front_ids(table)
  switch(how$form %||% if (is.null(how$tie)) table_form(table) else "edges",
         matrix = matrix_records(table, how),
         edges = edge_records(drop_row_numbers(table), how),
         nominations = nomination_records(drop_row_numbers(table), how))
}

# A header without case, spaces or punctuation.
header_key <- function(header) {
  gsub("[^[:alnum:]]", "", tolower(header))
}

# Whether the header is what R gives to columns that have none.
is_default_header <- function(header) {
  is.null(header) || identical(sub("^(V|X|\\.\\.\\.)", "#", header),
                               paste0("#", seq_along(header)))
}

# write.csv() and pandas put row numbers first, under an empty header.
drop_row_numbers <- function(table) {
  first <- table$columns[[1]]
  numbered <- length(table$columns) > 2 &&
    isTRUE(table$header[1] %in% c("", "X", "...1")) &&
    holds_numbers(first) && !anyDuplicated(first)
  if (numbered) keep_columns(table, -1) else table
}

table_form <- function(table) {
  if (has_matching_names(table)) return("matrix")
  if (!is.null(named_ends(table$header))) return("edges")
  if (length(alter_groups(drop_row_numbers(table))) > 0) return("nominations")
  if (is_binary_block(table)) return("matrix")
  cells_form(drop_row_numbers(table))
}

cells_form <- function(table) {
  if (identical(header_key(table$header[1:2]), c("i", "j"))) return("edges")
  numbers <- vapply(table$columns, holds_numbers, NA)
  if (all(numbers)) return(numeric_form(table))
  if (all(numbers[-1]) && length(numbers) > 2) return("matrix")
  if (has_more_ids(table, numbers)) "nominations" else "edges"
}

# Whether the rows' names, or the first column, repeat most of the header.
has_matching_names <- function(table) {
  enough <- if (is_default_header(table$header)) 1 else 0.6
  shared_names(table$rows, table$header) >= enough ||
    shared_names(table$columns[[1]], table$header[-1]) >= enough
}

shared_names <- function(rows, header) {
  if (length(header) == 0 || length(rows) > 2 * length(header)) return(0)
  rows <- as_ids(rows)
  sum(restore_names(header, rows) %in% rows) / max(length(rows), length(header))
}

# Moves a matrix's ids to the front, if they are its last column.
front_ids <- function(table) {
  last <- length(table$columns)
  if (shared_names(table$columns[[last]], table$header[-last]) < 1) {
    return(table)
  }
  keep_columns(table, c(last, seq_len(last - 1)))
}

# Zeros and ones, perhaps after a column of ids. They cannot be a list's ids.
is_binary_block <- function(table) {
  columns <- table$columns
  if (length(columns) > 2) columns <- columns[-1]
  if (length(columns[[1]]) == 0) return(FALSE)
  is.null(Find(Negate(holds_binary), columns))
}

numeric_form <- function(table) {
  width <- length(table$columns)
  height <- length(table$columns[[1]])
  if (width <= 3 && width == height) {
    refuse("A table of {height} rows and {width} columns of numbers could be an
            edge list or an adjacency matrix.",
           "Name the form: {.code form = \"edges\"} or
            {.code form = \"matrix\"}.")
  }
  if (width > 3 || !holds_numbers(table$rows %||% 0)) "matrix" else "edges"
}

# Whether a third or later column names nodes from the first two.
has_more_ids <- function(table, numbers) {
  later <- table$columns[-(1:2)][!numbers[-(1:2)]]
  if (length(later) == 0) return(FALSE)
  ids <- function(columns) unlist(lapply(columns, as_ids))
  named <- setdiff(ids(later), c(NA, blank_words))
  any(named %in% ids(table$columns[1:2]))
}
