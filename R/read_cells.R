# The cells of a text file or a sheet, as a matrix of trimmed text without its
# empty rows and columns. A blank cell is "". If `spaced`, spaces separate the
# cells of a file that has no other separator.
read_cells <- function(file, layout, spaced = file_type(file) != "csv") {
  columns <- if (file_type(file) %in% c("xlsx", "xls", "xlsm")) {
    read_sheet(file, layout)
  } else {
    read_delimited(file, layout, spaced)
  }
  text <- unlist(columns, use.names = FALSE)
  distinct <- unique(text)
  # fread() leaves the quotes inside a quoted cell doubled.
  trimmed <- gsub("\"\"", "\"", trim_text(as.character(distinct)), fixed = TRUE)
  trimmed[is.na(distinct)] <- ""
  cells <- matrix(trimmed[match(text, distinct)], ncol = length(columns))
  filled <- cells != ""
  if (!any(filled)) refuse("{.file {file}} is empty.")
  cells[rowSums(filled) > 0, colSums(filled) > 0, drop = FALSE]
}

read_sheet <- function(file, layout) {
  rlang::check_installed("readxl", "to read Excel files.")
  sheets <- reading(file, readxl::excel_sheets(file))
  if (is.null(layout$sheet) && length(sheets) > 1) {
    remark("used ", quote_some(sheets[1]), ", the first of ", length(sheets),
           " sheets (`sheet` picks another)")
  }
  reading(file, readxl::read_excel(
    file, layout$sheet, col_names = FALSE, col_types = "text",
    skip = layout$skip %||% 0, progress = FALSE, .name_repair = "minimal"
  ))
}

read_delimited <- function(file, layout, spaced) {
  if (!is.null(layout$sheet)) refuse("{.arg sheet} applies to workbooks only.")
  lines <- read_text(file, layout)
  if (length(lines) == 0) return(list())
  guides <- guide_lines(utils::head(lines, 1e5), spaced)
  sep <- layout$sep %||% if (file_type(file) == "tsv") "\t" else "auto"
  # fread(text = ) makes the same copy, far more slowly.
  copy <- tempfile()
  on.exit(unlink(copy))
  writeLines(c(guides, lines), copy, useBytes = TRUE)
  columns <- reading(file, data.table::fread(
    file = copy, sep = sep, header = FALSE, skip = 0, fill = TRUE,
    colClasses = "character", na.strings = NULL, encoding = "UTF-8",
    showProgress = FALSE, nThread = 1, data.table = FALSE
  ), "Check its quotes, or set {.arg sep} or {.arg skip}.")
  columns <- lapply(columns, function(x) x[-seq_along(guides)])
  if (length(columns[[1]]) < length(lines)) check_quotes(columns, lines, file)
  if (is.null(layout$sep)) check_split(columns, file)
  columns
}

read_text <- function(file, layout) {
  connection <- file(normalizePath(file), encoding = layout$encoding)
  on.exit(close(connection))
  lines <- reading(
    file, readLines(connection, warn = FALSE, skipNul = TRUE),
    "If it is text, name its {.arg encoding}. Excel saves CSV as
     {.val windows-1252}, and Unicode text as {.val UTF-16}."
  )
  if (length(lines) > 0) lines[1] <- sub("^\ufeff", "", lines[1])
  lines <- lines[seq_along(lines) > (layout$skip %||% 0) & nzchar(lines) &
                   !startsWith(lines, "```")]
  comments <- sum(cumprod(grepl("^[#%]+( |$)", utils::head(lines, 100))))
  remark_count("skipped", comments, "comment line")
  lines[seq_along(lines) > comments]
}

# When it fills ragged rows, fread() takes the separator from the first line,
# which may be a title or full of spaces, and the width from the first hundred.
# These two lines go ahead of the file's: one from the middle, and the widest.
guide_lines <- function(lines, spaced) {
  middle <- function(x) x[length(x) %/% 2 + 1]
  shapes <- gsub("(\"[^\"]*\"|[^,;|\t])+", "x", lines, perl = TRUE,
                 useBytes = TRUE)
  if (all(shapes == "x")) {
    if (!spaced) return("x,x")
    shapes <- gsub("\\S+", "x", lines, perl = TRUE, useBytes = TRUE)
  }
  c(middle(c("x", shapes[shapes != "x"])), shapes[which.max(nchar(shapes))])
}

# A stray quote makes one cell of all the lines up to the next quote.
check_quotes <- function(columns, lines, file) {
  long <- grep("\n", unlist(columns), fixed = TRUE, value = TRUE)
  quotes <- sum(nchar(gsub("[^\"]+", "", lines, perl = TRUE)))
  if (length(long) > 0 && quotes %% 2 == 1) {
    refuse("A quote in {.file {file}} is never closed, near
            {quote_some(strtrim(long[1], 30))}.", "Close it or remove it.")
  }
  remark_count("found", length(long), "quoted cell", " of several lines")
}

check_split <- function(columns, file) {
  rows <- do.call(paste, unname(lapply(columns, utils::head, 100)))
  if (mean(grepl("[;\t]", rows)) > 0.5) {
    refuse("Most rows of {.file {file}} have more than one kind of separator.",
           "Name the right one in {.arg sep}.")
  }
}
