#' Candidate models
#'
#' [SBM()], [MMSBM()] and [LSM()] describe a model without fitting it. Given
#' several values of `k`, `d` or `clusters`, they describe a candidate for each
#' combination. `c()` joins candidates, as does a list, however nested.
#'
#' `format()` gives the label that a model has in every table: its call, without
#' the arguments left at their defaults. A name in `c()` or in a list replaces
#' the label of one model, or prefixes those of several. A model given twice
#' counts once, and different models that would share a label are numbered.
#'
#' @param x A model, or a list of candidates.
#' @param i Positions or labels of candidates.
#' @param ... For `c()`, models and lists of models. Otherwise unused.
#' @return `c()` and `[` return a list of models named by their labels, of class
#'   `netgof_models`. `format()` returns the labels.
#' @examples
#' format(SBM(2:3, degree = TRUE))
#' c(SBM(1:3), plane = LSM(2))
#' @name models
NULL

new_model <- function(family, ...) {
  structure(list(family = family, ...), class = "netgof_model")
}

# What a constructor returns: one model as it is, several as candidates.
one_or_many <- function(models) {
  if (length(models) == 1) models[[1]] else candidates(models)
}

candidates <- function(x, call = rlang::caller_env()) {
  structure(as_models(x, arg = "...", call = call), class = "netgof_models")
}

# Any model or nested list of models, as a flat list named by unique labels.
as_models <- function(x, arg = rlang::caller_arg(x),
                      call = rlang::caller_env()) {
  models <- flatten_models(x, arg, call)
  if (length(models) == 0) {
    cli::cli_abort("{.arg {arg}} must hold at least one model.", call = call)
  }
  models <- models[!is_repeat(Map(list, names(models), models))]
  labels <- names(models)
  while (anyDuplicated(labels)) {
    rank <- stats::ave(seq_along(labels), labels, FUN = seq_along)
    labels <- ifelse(rank > 1, paste0(labels, " #", rank), labels)
  }
  stats::setNames(models, labels)
}

# As `duplicated()`, which takes closures with the same body for the same.
is_repeat <- function(items) {
  vapply(seq_along(items), function(index) {
    earlier <- items[seq_len(index - 1)]
    any(vapply(earlier, identical, logical(1), items[[index]]))
  }, logical(1))
}

flatten_models <- function(x, arg, call) {
  if (inherits(x, "netgof_model")) {
    return(stats::setNames(list(x), model_label(x)))
  }
  if (!rlang::is_bare_list(x) && !inherits(x, "netgof_models")) {
    stop_argument(arg, "a model such as SBM(3), or a list of models", x, call)
  }
  parts <- Map(function(part, name) {
    name_models(flatten_models(part, arg, call), name)
  }, unclass(x), rlang::names2(x))
  do.call(c, unname(parts))
}

name_models <- function(models, name) {
  if (!nzchar(name) || length(models) == 0) return(models)
  labels <- if (length(models) == 1) name else paste(name, names(models))
  stats::setNames(models, labels)
}

# What each family of models supplies: `arguments` lists those of a model that
# differ from the defaults, `compile` makes its spec, and `bytes` estimates the
# working memory of a fit.
model_family <- function(model, call = rlang::caller_env()) {
  families <- list(sbm = sbm_family, mmsbm = mmsbm_family, lsm = lsm_family)
  name <- check_choice(model$family, names(families), arg = "model$family",
                       call = call)
  families[[name]]()
}

is_custom <- function(model) {
  identical(model$family, "custom")
}

model_label <- function(model) {
  if (is_custom(model)) return(model[["label"]] %||% "custom")
  family <- model_family(model)
  paste0(family$name, "(", format_arguments(family$arguments(model)), ")")
}

# Values as they are typed in a call. NULL is left out and a string is bare.
format_arguments <- function(values) {
  values <- Filter(Negate(is.null), values)
  text <- vapply(values, format_value, character(1))
  keys <- rlang::names2(values)
  paste0(keys, ifelse(nzchar(keys), " = ", ""), text, collapse = ", ")
}

format_value <- function(x) {
  if (is.list(x)) return(paste0("list(", format_arguments(x), ")"))
  text <- paste(if (is.double(x)) signif(x, 6) else x, collapse = ", ")
  if (length(x) > 1) paste0("c(", text, ")") else text
}

unless_default <- function(x, default) {
  if (!isTRUE(all.equal(x, default))) x
}

#' @rdname models
#' @export
format.netgof_model <- function(x, ...) {
  model_label(x)
}

#' @rdname models
#' @export
format.netgof_models <- function(x, ...) {
  names(as_models(x))
}

#' @export
print.netgof_model <- function(x, ...) {
  writeLines(format(x))
  invisible(x)
}

#' @export
print.netgof_models <- function(x, ...) {
  labels <- format(x)
  writeLines(cli::pluralize("{length(labels)} candidate model{?s}:"))
  writeLines(paste0("  ", labels))
  invisible(x)
}

#' @rdname models
#' @export
c.netgof_model <- function(...) {
  candidates(list(...))
}

#' @export
c.netgof_models <- c.netgof_model

#' @rdname models
#' @export
`[.netgof_models` <- function(x, i) {
  candidates(unclass(x)[i])
}
