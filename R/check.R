# Argument checks. Each returns its argument in canonical form, or stops with a
# message that names the argument, the rule and the value given.

stop_argument <- function(arg, rule, x, call) {
  cli::cli_abort("{.arg {arg}} must be {rule}, not {describe(x)}.", call = call)
}

describe <- function(x) {
  if (is.null(x)) return("NULL")
  if (!is.atomic(x) || is.object(x) || !is.null(dim(x))) {
    return(paste0("an object of class <", class(x)[1], ">"))
  }
  if (length(x) == 0) return("an empty vector")
  if (length(x) > 6) return(paste("a vector of length", length(x)))
  if (is.character(x)) x <- encodeString(x, quote = "\"")
  paste(x, collapse = ", ")
}

is_numbers <- function(x, many) {
  is.numeric(x) && !anyNA(x) && (length(x) == 1 || (many && length(x) > 1))
}

check_count <- function(x, min = 1, max = 1e9, many = FALSE,
                        arg = rlang::caller_arg(x),
                        call = rlang::caller_env()) {
  if (!is_numbers(x, many) || any(x < min | x > max | x != round(x))) {
    limits <- format(c(min, max), big.mark = ",", scientific = FALSE,
                     trim = TRUE)
    rule <- paste(if (many) "whole numbers" else "a whole number",
                  "from", limits[1], "to", limits[2])
    stop_argument(arg, rule, x, call)
  }
  as.integer(x)
}

check_number <- function(x, min = -Inf, max = Inf, many = FALSE,
                         arg = rlang::caller_arg(x),
                         call = rlang::caller_env()) {
  if (!is_numbers(x, many) || any(!is.finite(x) | x < min | x > max)) {
    rule <- if (many) "finite numbers" else "a finite number"
    if (is.finite(min)) rule <- paste(rule, "from", min, "to", max)
    stop_argument(arg, rule, x, call)
  }
  as.double(x)
}

check_fraction <- function(x, many = FALSE, arg = rlang::caller_arg(x),
                           call = rlang::caller_env()) {
  if (!is_numbers(x, many) || any(x <= 0 | x >= 1)) {
    stop_argument(arg, "a fraction between 0 and 1 (0.5 for 50%)", x, call)
  }
  as.double(x)
}

check_flag <- function(x, arg = rlang::caller_arg(x),
                       call = rlang::caller_env()) {
  if (!rlang::is_bool(x)) stop_argument(arg, "TRUE or FALSE", x, call)
  isTRUE(x)
}

check_string <- function(x, arg = rlang::caller_arg(x),
                         call = rlang::caller_env()) {
  if (!rlang::is_string(x) || !nzchar(x)) {
    stop_argument(arg, "one string", x, call)
  }
  x
}

check_choice <- function(x, choices, many = FALSE, arg = rlang::caller_arg(x),
                         call = rlang::caller_env()) {
  sized <- length(x) == 1 || (many && length(x) > 1)
  if (!is.character(x) || !sized || !all(x %in% choices)) {
    rule <- paste(if (many) "among" else "one of",
                  paste(encodeString(choices, quote = "\""), collapse = ", "))
    stop_argument(arg, rule, x, call)
  }
  unique(x)
}

# The layout of saved nets, fits and results. A change to any of them raises
# this number and adds a migration to `check_format()`.
current_format <- 1L

check_format <- function(x, class, arg = rlang::caller_arg(x),
                         call = rlang::caller_env()) {
  if (!inherits(x, class) || !is.list(x)) {
    stop_argument(arg, paste0("a <", class, "> object"), x, call)
  }
  if (!identical(x[["format"]], current_format)) {
    cli::cli_abort(c(
      "{.arg {arg}} has a format that this version of netgof does not know.",
      i = "If a newer netgof saved it, upgrade the package."
    ), call = call)
  }
  x
}
