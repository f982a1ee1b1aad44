# Adjacency matrices as records.

matrix_records <- function(table, how) {
  check_no_tie(how)
  table <- take_id_column(table)
  height <- length(table$columns[[1]])
  margins <- match_margins(table$rows, table$header,
                           c(height, length(table$columns)), how$roster$id)
  columns <- fill_blanks(table$columns, margins)
  rows <- lapply(columns, function(x) which(is.na(x) | x != 0))
  value <- unlist(Map(`[`, columns, rows))
  cell_records(margins, unlist(rows), rep(seq_along(rows), lengths(rows)),
               value)
}

sparse_records <- function(x, how) {
  check_no_tie(how)
  if (!identical(how$form %||% "matrix", "matrix")) {
    refuse("A Matrix object can only be read with {.code form = \"matrix\"}.")
  }
  margins <- match_margins(rownames(x), colnames(x), dim(x), how$roster$id)
  cells <- Matrix::mat2triplet(
    methods::as(methods::as(x, "CsparseMatrix"), "generalMatrix")
  )
  cell_records(margins, cells$i, cells$j, cells$x)
}

# table(from, to) has no row for a node that sends nothing, and no column for
# one that receives nothing. Shared numbers may be chance, shared names not.
crosstab_records <- function(x, how) {
  rows <- as_ids(rownames(x))
  columns <- as_ids(colnames(x))
  shared <- intersect(rows, columns)
  if (setequal(rows, columns) || holds_numbers(shared)) {
    return(matrix_records(as_table(x), how))
  }
  ids <- sort_ids(union(distinct_ids(rows, "the rows"),
                        distinct_ids(columns, "the columns")))
  square <- matrix(0, length(ids), length(ids), dimnames = list(ids, ids))
  square[rows, columns] <- x
  matrix_records(as_table(square), how)
}

cell_records <- function(margins, rows, columns, value) {
  new_records(node_table(margins$ids), cbind(rows, margins$columns[columns]),
              value, cells = TRUE, named = margins$named)
}

take_id_column <- function(table) {
  first <- table$columns[[1]]
  extra <- length(table$columns) == length(first) + 1 && !holds_binary(first)
  if (!extra && holds_numbers(first[-1])) return(table)
  # Headers V1, V2, ... count the ids as a column, or do not.
  if (is_default_header(table$header) &&
        !setequal(table$header[-1], first)) {
    table$header <- NULL
  }
  table <- keep_columns(table, -1)
  table$rows <- first
  table
}

# The nodes' `ids`, in the rows' order, and the node of each of the `columns`.
match_margins <- function(rows, columns, size, roster) {
  if (size[1] != size[2]) refuse_shape(rows, columns, size)
  if (!is.null(rows)) rows <- distinct_ids(rows, "the rows")
  columns <- column_ids(columns, rows %||% roster, has_rows = !is.null(rows))
  ids <- rows %||% columns %||% as.character(seq_len(size[1]))
  position <- match(columns %||% ids, ids)
  if (anyNA(position)) refuse_margins(rows, columns)
  list(ids = ids, columns = position, named = !is.null(rows %||% columns))
}

# NULL if the header names no nodes.
column_ids <- function(header, known, has_rows) {
  if (is.null(header)) return(NULL)
  ids <- restore_names(header, known)
  if (!all(ids %in% known)) {
    if (is_default_header(header)) return(NULL)
    if (!has_rows && all(grepl("^X\\d+$", ids))) ids <- substring(ids, 2)
  }
  distinct_ids(ids, "the columns")
}

# Undoes a change of case in a header, and what read.csv() does to one: "X007"
# for "007", "A.B" for "A B". A name that could be either of two ids stays.
restore_names <- function(header, ids) {
  header <- as_ids(header)
  if (is.null(ids) || all(header %in% ids)) return(header)
  restore <- function(header, key, changed) {
    changed[changed %in% changed[duplicated(changed)]] <- NA
    found <- match(key, changed, incomparables = NA)
    ifelse(header %in% ids | is.na(found), header, ids[found])
  }
  header <- restore(header, header, make.names(ids))
  restore(header, tolower(header), tolower(ids))
}

refuse_shape <- function(rows, columns, size) {
  if (shared_names(rows, columns) > 0.5) {
    rows <- as_ids(rows)
    refuse_margins(rows, restore_names(columns, rows))
  }
  refuse_two_mode(paste("the matrix has", size[1], "rows and", size[2],
                        "columns of values"),
                  "An adjacency matrix has the same nodes on both sides. For a
                   list of ids, set {.arg form} to {.val edges} or
                   {.val nominations}.")
}

refuse_margins <- function(rows, columns) {
  if (!any(columns %in% rows)) {
    refuse_two_mode("the rows and the columns have different names",
                    "If they are the same nodes, give them the same names.")
  }
  refuse(
    "The rows and columns must name the same nodes, but these are on one side
     only: {quote_some(c(setdiff(rows, columns), setdiff(columns, rows)))}.",
    "Correct the names, and remove totals and attributes. If the sides are
     different kinds of node, the data are two-mode and cannot be fitted."
  )
}

refuse_two_mode <- function(sign, otherwise = NULL) {
  refuse("This looks like two-mode (bipartite) data: {sign}.",
         paste("The models are for one-mode networks: project the data onto one
                mode first.", otherwise))
}

# Spreadsheets leave a cell blank for no tie, or, beside zeros, for no answer.
fill_blanks <- function(columns, margins) {
  text <- !vapply(columns, function(x) is.numeric(x) || is.logical(x), NA)
  if (!any(text)) return(columns)
  columns <- lapply(columns, as.character)
  others <- unlist(Map(function(x, own) x[-own], columns, margins$columns))
  blanks <- sum(others == "", na.rm = TRUE)
  zeros <- any(as_numbers(unique(others)) == 0, na.rm = TRUE)
  remark_count("took", blanks, "blank cell",
               if (zeros) " as unobserved" else " as no tie")
  if (zeros) columns else lapply(columns, function(x) replace(x, x == "", "0"))
}
