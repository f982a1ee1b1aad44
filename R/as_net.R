#' Make a net
#'
#' @param x An adjacency matrix.
#' @param directed `TRUE`, `FALSE` or `NULL`.
#' @param nodes A data frame of ids and attributes, in the matrix's order.
#' @param ... Must be empty.
#' @return A net.
#' @export
as_net <- function(x, directed = NULL, nodes = NULL, ...) {
  rlang::check_dots_empty()
  if (inherits(x, "netgof_net")) return(check_net(x))
  if (!is.matrix(x) || nrow(x) != ncol(x)) {
    stop_argument("x", "a network", x, environment())
  }
  new_net(nodes %||% rownames(x) %||% seq_len(nrow(x)),
          directed %||% !isSymmetric(unname(x)),
          which(x == 1, arr.ind = TRUE), which(is.na(x), arr.ind = TRUE))
}
