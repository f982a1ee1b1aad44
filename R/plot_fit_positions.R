plot_fit_positions <- function(fit, style) {
  aligned <- align_fit(fit, keep = "z")
  if (is.null(style$colour) && fit_has(fit, "blocks")) {
    style$colour <- factor(main_block(aligned))
    style$legend <- "Cluster"
  }
  n <- n_nodes(fit$net)
  line <- fit$spec$d == 1
  map <- (if (line) line_map else plane_map)(aligned$draws$z, n, spread(n, 150))
  nodes <- map$nodes
  nodes$value <- style$colour %||% factor(1)
  map$regions$value <- nodes$value[map$regions$node]
  ggplot2::ggplot(nodes, ggplot2::aes(.data$x, .data$y, colour = .data$value)) +
    tie_layer(nodes, fit$net$ties) +
    ggplot2::geom_path(ggplot2::aes(group = .data$node), map$regions,
                       alpha = 0.4, linewidth = 0.3, show.legend = FALSE) +
    ggplot2::geom_point(size = min(2.5, max(0.5, 25 / sqrt(n)))) +
    label_layer(nodes, style, line) +
    scale_node_colour(list(colour = nodes$value, legend = style$legend)) +
    (if (is.null(style$colour)) ggplot2::guides(colour = "none")) +
    (if (!line) ggplot2::coord_fixed(clip = "off")) +
    ggplot2::labs(
      x = "z1", y = if (line) "Rank of the position" else "z2",
      subtitle = paste0("Mean positions and ties, with 50% ",
                        if (line) "intervals" else "ellipses",
                        if (n > 150) " for 150 nodes"),
      alt = "The nodes at their mean latent positions, joined by their ties."
    ) +
    theme_netgof()
}

# A map has the `nodes` at their means, and a path around the central half of
# the draws of each node in `shown`. `z` is draws x (nodes, axis after axis).
line_map <- function(z, n, shown) {
  x <- colMeans(z)
  y <- rank(x, ties.method = "first")
  ends <- apply(z[, shown, drop = FALSE], 2, stats::quantile, c(0.25, 0.75))
  node <- rep(shown, each = 2)
  list(nodes = data.frame(x, y),
       regions = data.frame(node, x = c(ends), y = y[node]))
}

plane_map <- function(z, n, shown) {
  means <- matrix(colMeans(z), n)
  points <- do.call(rbind, lapply(shown, function(i) {
    cbind(i, half_ellipse(z[, c(i, n + i), drop = FALSE]))
  }))
  list(nodes = data.frame(x = means[, 1], y = means[, 2]),
       regions = stats::setNames(data.frame(points), c("node", "x", "y")))
}

# The ellipse that holds half of a normal with the draws' mean and covariance.
half_ellipse <- function(draws) {
  moments <- stats::cov.wt(draws, method = "ML")
  axes <- eigen(moments$cov, symmetric = TRUE)
  radii <- sqrt(pmax(axes$values, 0) * stats::qchisq(0.5, 2))
  angle <- seq(0, 2 * pi, length.out = 41)
  t(axes$vectors %*% (radii * rbind(cos(angle), sin(angle))) + moments$center)
}

tie_layer <- function(nodes, ties) {
  if (nrow(ties) == 0) return(NULL)
  ties <- ties[spread(nrow(ties), 20000), , drop = FALSE]
  ends <- data.frame(x = nodes$x[ties[, 1]], y = nodes$y[ties[, 1]],
                     xend = nodes$x[ties[, 2]], yend = nodes$y[ties[, 2]])
  ggplot2::geom_segment(
    ggplot2::aes(xend = .data$xend, yend = .data$yend), ends, colour = "grey30",
    linewidth = 0.25, alpha = min(0.4, 4 / sqrt(nrow(ties)))
  )
}

label_layer <- function(nodes, style, line) {
  if (is.null(style$labels)) return(NULL)
  if (line) {
    return(ggplot2::scale_y_continuous(NULL, nodes$y, labels = style$labels))
  }
  nodes$label <- style$labels
  ggplot2::geom_text(ggplot2::aes(label = .data$label), nodes, size = 2.8,
                     colour = "grey10", vjust = -0.9, na.rm = TRUE,
                     check_overlap = !style$every_label)
}
