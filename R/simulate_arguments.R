# Checks of the parameters that users give to the simulators.

# A vector counts as one column. `columns` lists the numbers allowed.
check_matrix <- function(x, rows, columns, min, max,
                         arg = rlang::caller_arg(x),
                         call = rlang::caller_env()) {
  force(arg)
  if (is.data.frame(x)) x <- as.matrix(x)
  if (length(dim(x)) > 2 || NROW(x) != rows || !NCOL(x) %in% columns) {
    rule <- paste("a matrix of", count_of(rows, "row"), "and",
                  if (length(columns) > 1) "at most",
                  count_of(max(columns), "column"))
    stop_argument(arg, gsub(" +", " ", rule), x, call)
  }
  matrix(check_number(x, min, max, many = TRUE, arg = arg, call = call), rows)
}

check_block_matrix <- function(B, call = rlang::caller_env()) {
  rlang::check_required(B, call = call)
  if (NROW(B) != NCOL(B) || NROW(B) > 255) {
    stop_argument("B", "a square matrix of at most 255 rows", B, call)
  }
  check_matrix(B, NROW(B), NROW(B), 0, 1, call = call)
}

check_both_ties <- function(mutual, B, call = rlang::caller_env()) {
  if (is.null(mutual)) return(NULL)
  both <- check_matrix(mutual, nrow(B), nrow(B), 0, 1, call = call)
  possible <- both <= pmin(B, t(B)) + 1e-9 & both >= B + t(B) - 1 - 1e-9
  if (!isSymmetric(both) || !all(possible)) {
    cli::cli_abort(
      "{.arg mutual} must be symmetric, at most {.code pmin(B, t(B))} and at
       least {.code B + t(B) - 1}: it is the probability of both ties.",
      call = call
    )
  }
  both
}

# One column of effects, or two if directed.
as_effects <- function(degree, n, directed, min, call = rlang::caller_env()) {
  if (is.null(degree)) return(NULL)
  effects <- check_matrix(degree, n, 1:2, min, 1e6, call = call)
  matrix(effects, n, 1 + directed)
}

infer_direction <- function(directed, B, degree = NULL, mutual = NULL,
                            call = rlang::caller_env()) {
  needs <- c("An asymmetric `B`" = !is.null(B) && !isSymmetric(B),
             "A two-column `degree`" = NCOL(degree) == 2,
             "`mutual`" = !is.null(mutual))
  directed <- check_flag(directed %||% any(needs), "directed", call)
  if (any(needs) && !directed) {
    cli::cli_abort("{names(which(needs))[1]} needs {.code directed = TRUE}.",
                   call = call)
  }
  directed
}

# A block number for each node.
as_blocks <- function(blocks, n, k, call = rlang::caller_env()) {
  if (is.factor(blocks)) blocks <- as.integer(blocks)
  blocks <- check_number(blocks %||% rep(1 / k, k), 0, n, many = TRUE,
                         arg = "blocks", call = call)
  if (length(blocks) == n && all(blocks %in% seq_len(k))) {
    return(as.integer(blocks))
  }
  total <- sum(blocks)
  sizes <- total == n && all(blocks == round(blocks))
  if (length(blocks) != k || !(sizes || abs(total - 1) < 1e-6)) {
    rule <- paste0("a block from 1 to ", k, " for each node, or ", k,
                   " sizes that sum to ", n, " or shares that sum to 1")
    stop_argument("blocks", rule, blocks, call)
  }
  rep(seq_len(k), diff(c(0, round(n * cumsum(blocks) / total))))
}
