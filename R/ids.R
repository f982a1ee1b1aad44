# Ids are text. A number is written in full, so that 100000 is not "1e+05";
# text loses its padding; an empty id is NA.
as_ids <- function(x) {
  distinct <- unique(x)
  ids <- if (is.double(x) && !is.object(x)) {
    sprintf(c("%.15g", "%.0f")[1 + (distinct %% 1) %in% 0], distinct + 0)
  } else {
    trim_text(as.character(distinct))
  }
  ids[is.na(distinct) | !nzchar(ids)] <- NA
  ids[match(x, distinct)]
}

trim_text <- function(x) {
  trimws(enc2utf8(x), whitespace = "[\\h\\v]")
}

# The node numbers of the ids that a user gave.
match_nodes <- function(ids, net, arg = rlang::caller_arg(ids),
                        call = rlang::caller_env()) {
  if (!is.atomic(ids) || is.null(ids)) stop_argument(arg, "node ids", ids, call)
  text <- as_ids(if (is.array(ids)) as.vector(ids) else ids)
  numbers <- match(text, node_ids(net))
  if (anyNA(numbers)) {
    cli::cli_abort(c(
      "{.arg {arg}} has ids that are not in the network:
       {quote_some(text[is.na(numbers)])}.",
      i = "Ids are labels, not positions. The network has
           {quote_some(node_ids(net))}."
    ), call = call)
  }
  numbers
}

# The first few distinct values, for a message.
quote_some <- function(x, most = 5) {
  x <- unique(x)
  shown <- utils::head(x, most)
  if (is.character(x)) shown <- encodeString(shown, quote = "\"")
  more <- length(x) - most
  paste0(toString(shown), if (more > 0) paste(" and", big_number(more), "more"))
}
