# What people type for "no answer".
blank_words <- c("", "NA", "N/A", "n/a", "#N/A", "NaN", "-", ".")

# Cells as numbers: NA for a blank, NaN for what is not a number.
as_numbers <- function(x) {
  if (is.numeric(x) || is.logical(x)) {
    return(replace(as.double(x), is.na(x), NA))
  }
  distinct <- unique(x)
  text <- trim_text(as.character(distinct))
  # A decimal comma; "1,000" could be either, and stays unread.
  text <- sub("^(-?\\d+),(\\d{1,2}|\\d{4,})$", "\\1.\\2", text)
  numbers <- suppressWarnings(as.double(text))
  numbers[is.na(numbers)] <- NaN
  numbers[tolower(text) %in% c("true", "yes")] <- 1
  numbers[tolower(text) %in% c("false", "no")] <- 0
  numbers[is.na(text) | text %in% blank_words] <- NA
  numbers[match(x, distinct)]
}

holds_numbers <- function(x) {
  !any(is.nan(as_numbers(utils::head(x, 20)))) && !any(is.nan(as_numbers(x)))
}

holds_binary <- function(x) {
  holds_numbers(x) && all(as_numbers(x) %in% c(0, 1, NA))
}

# The records' values as numbers, once it is sure that they can be binarised.
tie_values <- function(records, threshold) {
  if (is.null(records$value)) {
    if (isTRUE(threshold > 1)) {
      refuse("{.arg threshold} is given, but the ties have no values.",
             "Name the column or edge attribute that has them in {.arg tie}.")
    }
    return(rep(1, nrow(records$dyads)))
  }
  value <- as_numbers(records$value)
  if (any(is.nan(value))) refuse_text(records, which(is.nan(value))[1])
  other <- which(value != 0 & value != 1)
  if (is.null(threshold) && length(other) > 0) {
    refuse_weights(records, value, other)
  }
  remark_count("dropped", sum(value != 0 & value < threshold, na.rm = TRUE),
               "value", " below the threshold")
  value
}

refuse_text <- function(records, row) {
  refuse("The tie value of {record_ends(records, row)} is not a number:
          {quote_some(as.character(records$value[row]))}.",
         "Use 1 for a tie, 0 for none and NA for unobserved.")
}

refuse_weights <- function(records, value, other) {
  refuse(
    "Ties must be 0, 1 or NA, but there are weights or codes:
     {quote_some(value[other])} (first for {record_ends(records, other[1])}).",
    paste("Give {.arg threshold}: a tie is a value at or above it. Replace codes
           for no answer, such as 9, by NA first.",
          if (!records$cells) "{.code tie = FALSE} ignores the values, and
          {.code form = \"nominations\"} reads them as ids.")
  )
}

binarise <- function(value, threshold) {
  as.double(value >= (threshold %||% 1))
}

# Which of the named `columns` holds the tie values: the one that `tie` names,
# else one with a usual name, else the one that `could_be` accepts, else NULL.
tie_column <- function(columns, tie, noun, could_be = function(x) FALSE) {
  if (isFALSE(tie)) return(NULL)
  if (!is.null(tie)) return(named_column(columns, tie, noun))
  found <- header_key(names(columns)) %in% c("tie", "weight", "value")
  usual <- any(found)
  if (!usual) found <- vapply(columns, could_be, NA)
  if (sum(found) > 1) {
    refuse("More than one {noun} could hold the ties:
            {quote_some(names(columns)[found])}.",
           "Name one in {.arg tie}, or ignore them with {.code tie = FALSE}.")
  }
  if (!any(found) && length(columns) > 0) {
    remark("ignored the ", noun, " ", quote_some(names(columns)),
           " (`tie` can name one that defines the ties)")
  }
  if (!any(found)) return(NULL)
  if (!usual) remark("took the ties from ", quote_some(names(columns)[found]))
  columns[[which(found)]]
}

named_column <- function(columns, tie, noun) {
  found <- match(tie, names(columns))
  if (is.na(found)) found <- match(tolower(tie), tolower(names(columns)))
  if (is.na(found)) {
    refuse("{.arg tie} is {quote_some(tie)}, but no {noun} of values has that
            name.",
           if (length(columns) > 0) "There is {quote_some(names(columns))}.")
  }
  columns[[found]]
}

check_no_tie <- function(how) {
  if (!is.null(how$tie)) {
    refuse("{.arg tie} applies to edge lists and graphs only.")
  }
}
