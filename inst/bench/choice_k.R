# How often best_model() finds the number of blocks on the planted grid, beside
# the peers' choices, which choice_peers.R stores.
source("inst/bench/common.R")
source("inst/bench/planted_grid.R")

choose_k <- function(y, cell) {
  net <- as_net(y, directed = cell$directed)
  compare <- function(alpha) {
    cv_risk(net, SBM(seq_len(largest_k), alpha = alpha), loss = "log")
  }
  cv <- compare(Inf)
  uneven <- cell$sizes == "very unequal"
  c(netgof = best_model(cv)$k, lowest_risk = best_model(cv, rule = "lowest")$k,
    alpha_1 = if (uneven) best_model(compare(1))$k else NA)
}

# Misses in the cells where `peer` applies and some method finds k half the
# time.
count_misses <- function(hits, peer) {
  methods <- c("netgof", "ecv_l2", "ecv_deviance", "icl")
  findable <- rowSums(hits[methods] >= replicates / 2, na.rm = TRUE) > 0
  hits <- hits[findable & !is.na(hits[[peer]]), ]
  data.frame(peer = peer, cells = nrow(hits),
             networks = replicates * nrow(hits),
             netgof_misses = sum(replicates - hits$netgof),
             peer_misses = sum(replicates - hits[[peer]]))
}

cells <- planted_cells()
chosen <- merge(over_grid(choose_k),
                read.csv("inst/bench/results/choice_peers.csv"))
hits <- rowsum(1 * (chosen[-(1:2)] == cells$k[chosen$cell]), chosen$cell)
hits <- cbind(cells, networks = replicates, hits)
save_table(hits, "choice_k_cells")
save_table(do.call(rbind, lapply(c("icl", "ecv_l2", "ecv_deviance"),
                                 count_misses, hits = hits)), "choice_k")
