# Pictures that set the nodes in a row, sorted by block. A large network's nodes
# are pooled in runs, so that no picture grows with the network.

# The `order` of the nodes, each node's `run`, the runs' `sizes`, and where each
# block `ends`, counted in runs. Within a block, nodes fall by number of ties
# or, if not `by_ties`, by their share in the block.
arrange_nodes <- function(fit, by_ties = TRUE) {
  aligned <- align_fit(fit)
  block <- main_block(aligned)
  n <- length(block)
  share <- aligned$shares[cbind(seq_len(n), block)]
  order <- order(block, if (by_ties) -tabulate(fit$net$ties, n) else -share)
  runs <- min(n, 250)
  run <- ceiling(order(order) * runs / n)
  list(order = order, run = run, sizes = tabulate(run), pooled = runs < n,
       shares = aligned$shares, blocks = sort(unique(block)),
       ends = cumsum(rle(block[order])$lengths) * runs / n)
}

# The breaks and labels of an axis along the nodes: their labels if they have
# any, else the blocks' numbers.
node_axis <- function(arranged, style) {
  if (!is.null(style$labels) && !arranged$pooled) {
    return(list(breaks = seq_along(arranged$order), name = NULL, angle = 90,
                labels = style$labels[arranged$order]))
  }
  ends <- arranged$ends
  list(breaks = ends - diff(c(0, ends)) / 2 + 0.5, labels = arranged$blocks,
       name = "Block", angle = 0)
}

scale_nodes <- function(scale, axis, angle = axis$angle) {
  guide <- ggplot2::guide_axis(angle = if (angle > 0) angle,
                               check.overlap = !is.null(axis$name))
  scale(name = axis$name, breaks = axis$breaks, labels = axis$labels,
        expand = c(0.005, 0), guide = guide)
}

# A band of the nodes' colours along the x axis, from `y` to `yend`.
colour_band <- function(arranged, style, y, yend, skip = 0) {
  if (is.null(style$colour)) return(NULL)
  n <- length(arranged$order)
  shown <- spread(n, 500)
  band <- data.frame(x = (shown - 0.5) * length(arranged$sizes) / n + 0.5,
                     value = style$colour[arranged$order[shown]])
  list(
    ggplot2::geom_segment(
      ggplot2::aes(.data$x, y, xend = .data$x, yend = yend,
                   colour = .data$value),
      band, inherit.aes = FALSE, key_glyph = "point",
      linewidth = min(4, max(0.5, 150 / length(shown)))
    ),
    scale_node_colour(style, skip)
  )
}

theme_nodes <- function(axis) {
  size <- min(9, max(4, 330 / length(axis$breaks)))
  theme_netgof() +
    ggplot2::theme(panel.grid.major = ggplot2::element_blank(),
                   axis.text = ggplot2::element_text(size = size))
}

# The share of observed dyads that are ties, between each two runs of nodes; NA
# where none was observed.
run_densities <- function(net, arranged) {
  runs <- length(arranged$sizes)
  count <- function(dyads) {
    cells <- arranged$run[dyads[, 1]] + runs * (arranged$run[dyads[, 2]] - 1)
    counts <- matrix(tabulate(cells, runs^2), runs)
    if (net$directed) counts else counts + t(counts)
  }
  senders <- arranged$sizes - tabulate(arranged$run[net$silent], runs)
  receivers <- if (net$directed) arranged$sizes else senders
  observed <- outer(senders, receivers) - diag(senders) - count(net$missing)
  density <- count(net$ties) / observed
  diag(density)[arranged$sizes == 1] <- 0
  density
}

plot_fit_matrix <- function(fit, style) {
  arranged <- arrange_nodes(fit)
  density <- run_densities(fit$net, arranged)
  cells <- data.frame(from = as.vector(row(density)),
                      to = as.vector(col(density)), density = c(density))
  axis <- node_axis(arranged, style)
  borders <- c(0, arranged$ends) + 0.5
  edge <- nrow(density) + 0.5
  lines <- data.frame(x = c(borders, 0 * borders + 0.5),
                      xend = c(borders, 0 * borders + edge))
  lines[c("y", "yend")] <- list(rev(lines$x), rev(lines$xend))
  ggplot2::ggplot(cells, ggplot2::aes(.data$to, .data$from)) +
    ggplot2::geom_raster(ggplot2::aes(fill = .data$density)) +
    ggplot2::geom_segment(
      ggplot2::aes(.data$x, .data$y, xend = .data$xend, yend = .data$yend),
      lines, colour = "grey45", linewidth = 0.4
    ) +
    colour_band(arranged, style, 0.5 - 0.04 * edge, 0.5 - 0.01 * edge) +
    ggplot2::scale_fill_gradient(
      name = "Density", low = "white", high = "grey10", na.value = "#C9D6E3",
      limits = c(0, max(density, 1e-9, na.rm = TRUE)), trans = "sqrt",
      guide = if (arranged$pooled) "colourbar" else "none"
    ) +
    scale_nodes(ggplot2::scale_x_continuous, axis) +
    scale_nodes(ggplot2::scale_y_reverse, axis, angle = 0) +
    ggplot2::coord_fixed() +
    ggplot2::labs(
      subtitle = paste0("Ties", if (fit$net$directed) " from row to column",
                        ", sorted by block",
                        if (anyNA(density)) "; unobserved dyads in pale blue"),
      alt = "The adjacency matrix, with its nodes sorted by block."
    ) +
    theme_nodes(axis)
}

plot_fit_memberships <- function(fit, style) {
  arranged <- arrange_nodes(fit, by_ties = FALSE)
  shares <- rowsum(arranged$shares, arranged$run) / arranged$sizes
  bars <- data.frame(run = as.vector(row(shares)), share = c(shares),
                     block = factor(as.vector(col(shares))))
  axis <- node_axis(arranged, style)
  mixed <- fit$spec$family == "mmsbm"
  ggplot2::ggplot(bars, ggplot2::aes(.data$run, .data$share)) +
    ggplot2::geom_col(ggplot2::aes(fill = .data$block),
                      width = if (nrow(shares) > 60) 1 else 0.9) +
    colour_band(arranged, style, -0.06, -0.02, skip = ncol(shares)) +
    ggplot2::scale_fill_manual(
      name = "Block", values = discrete_colours(ncol(shares)),
      guide = if (ncol(shares) > 20) "none" else "legend"
    ) +
    scale_nodes(ggplot2::scale_x_continuous, axis) +
    ggplot2::labs(
      y = if (mixed) "Mean share" else "Posterior probability",
      subtitle = "Memberships of the nodes, sorted by block",
      alt = "A bar for each node, split by its membership of each block."
    ) +
    theme_nodes(axis)
}
