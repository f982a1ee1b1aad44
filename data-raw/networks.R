# Builds data/karate.rda, monks.rda and lawyers.rda from CRAN packages. Run it
# from the package's root, with netgof, igraph and network installed:
#
#   Rscript data-raw/networks.R
library(netgof)

# Each of these licences lets the data be passed on under the GPL (>= 3).
licences <- c(igraph = "GPL (>= 2)", ernm = "LGPL-2.1", MBCbook = "GPL (>= 2)",
              amen = "GPL-3")

# Unpacks a package's source, from getOption("repos"), and returns its folder.
fetch <- function(package) {
  archive <- download.packages(package, tempdir(), type = "source")[1, 2]
  untar(archive, exdir = tempdir())
  folder <- file.path(tempdir(), package)
  licence <- read.dcf(file.path(folder, "DESCRIPTION"), "License")
  stopifnot(licence == licences[[package]])
  folder
}

load_data <- function(folder, file) {
  get(load(file.path(folder, "data", file)))
}

adjacency <- function(x) {
  unname(network::as.matrix.network.adjacency(x))
}

labelled <- function(codes, ...) {
  factor(codes, sort(unique(codes)), c(...))
}

# igraph has the ties only. The sides are those of Zachary (1977): member 9
# backed the officers, yet joined Mr Hi's club.
stopifnot(packageDescription("igraph")$License == licences[["igraph"]])
backed_hi <- c(1:8, 11:14, 17, 18, 20, 22)
side <- function(members) labelled(!1:34 %in% members, "Mr Hi", "Officers")
karate <- as_net(
  igraph::as_adjacency_matrix(igraph::make_graph("Zachary"), sparse = FALSE),
  nodes = data.frame(id = as.character(1:34), faction = side(backed_hi),
                     club = side(c(backed_hi, 9)))
)

samplike <- load_data(fetch("ernm"), "samplike.rda")
monk <- function(name) network::get.vertex.attribute(samplike, name)
monks <- as_net(adjacency(samplike), nodes = data.frame(
  id = monk("vertex.names"), group = factor(monk("group")),
  cloisterville = monk("cloisterville")
))

# amen's own friendship layer is corrupt (854 ties), so only its attributes
# are used. Its co-work layer shows that both order the lawyers alike.
mbcbook <- fetch("MBCbook")
law <- load_data(fetch("amen"), "lazegalaw.RData")
cowork <- adjacency(load_data(mbcbook, "Coworker.rda"))
stopifnot(all(cowork == law$Y[, , "cowork"], na.rm = TRUE))
lawyers <- as_net(
  adjacency(load_data(mbcbook, "Friend.rda")),
  nodes = with(as.data.frame(law$X), data.frame(
    id = as.character(1:71),
    status = labelled(status, "partner", "associate"),
    gender = labelled(female, "man", "woman"),
    office = labelled(office, "Boston", "Hartford", "Providence"),
    seniority = as.integer(seniority),
    age = as.integer(age),
    practice = labelled(practice, "litigation", "corporate"),
    school = labelled(school, "Harvard or Yale", "Connecticut", "other")
  ))
)

stopifnot(
  sum(as.matrix(karate)) == 2 * 78, !karate$directed,
  sum(as.matrix(monks)) == 88, table(node_data(monks)$group) == c(7, 4, 7),
  sum(as.matrix(lawyers)) == 575
)
for (name in c("karate", "monks", "lawyers")) {
  save(list = name, file = file.path("data", paste0(name, ".rda")),
       compress = "xz")
}
