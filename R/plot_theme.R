#' @importFrom ggplot2 autoplot
#' @export
ggplot2::autoplot

# Okabe and Ito's palette, which stays distinct under colour blindness.
netgof_colours <- c(
  blue = "#0072B2", vermillion = "#D55E00", green = "#009E73",
  orange = "#E69F00", purple = "#CC79A7", sky = "#56B4E9", yellow = "#F0E442",
  grey = "#666666"
)

# `count` unnamed colours: the palette while it lasts, then viridis.
discrete_colours <- function(count) {
  if (count > length(netgof_colours)) {
    return(grDevices::hcl.colors(count, "viridis"))
  }
  unname(netgof_colours[seq_len(count)])
}

theme_netgof <- function() {
  ggplot2::theme_minimal(base_size = 11) +
    ggplot2::theme(
      panel.grid.minor = ggplot2::element_blank(),
      plot.background = ggplot2::element_rect(fill = "white", colour = NA),
      plot.title = ggplot2::element_text(face = "bold", size = 12),
      plot.title.position = "plot",
      strip.text = ggplot2::element_text(face = "bold")
    )
}
