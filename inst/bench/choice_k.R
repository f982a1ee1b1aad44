# How often best_model() finds the number of blocks on the planted grid, beside
# the peers' choices, which choice_peers.R stores.
source("inst/bench/common.R")
grid <- new.env()
source("inst/bench/planted_grid.R", grid)

choose_k <- function(y, cell) {
  net <- as_net(y, directed = cell$directed)
  compare <- function(alpha) {
    cv_risk(net, SBM(seq_len(grid$largest_k), alpha = alpha), loss = "log")
  }
  cv <- compare(Inf)
  uneven <- cell$sizes == "very unequal"
  c(netgof = best_model(cv)$k, lowest_risk = best_model(cv, rule = "lowest")$k,
    alpha_1 = if (uneven) best_model(compare(1))$k else NA)
}

# Misses in the cells where `peer` applies and some method finds k half the
# time.
count_misses <- function(hits, peer) {
  each <- grid$replicates
  methods <- c("netgof", "ecv_l2", "ecv_deviance", "icl")
  findable <- rowSums(hits[methods] >= each / 2, na.rm = TRUE) > 0
  hits <- hits[findable & !is.na(hits[[peer]]), ]
  data.frame(peer = peer, cells = nrow(hits),
             networks = each * nrow(hits),
             netgof_misses = sum(each - hits$netgof),
             peer_misses = sum(each - hits[[peer]]))
}

cells <- grid$planted_cells()
chosen <- merge(grid$over_grid(choose_k),
                read.csv("inst/bench/results/choice_peers.csv"))
hits <- rowsum(1 * (chosen[-(1:2)] == cells$k[chosen$cell]), chosen$cell)
hits <- cbind(cells, networks = grid$replicates, hits)
save_table(hits, "choice_k_cells")
save_table(do.call(rbind, lapply(c("icl", "ecv_l2", "ecv_deviance"),
                                 count_misses, hits = hits)), "choice_k")
