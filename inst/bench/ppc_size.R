# How often ppc() rejects a true model at 0.05: networks of 30 nodes, complete
# and with half the dyads unobserved, plain and calibrated.
source("inst/bench/ppc_common.R")

n <- 30
blocks <- 0.1 + diag(0.4, 2)
cases <- list(
  "SBM(2)" = list(SBM(2), function() simulate_sbm(n, blocks)),
  "SBM(2), directed" = list(SBM(2), function() {
    simulate_sbm(n, blocks, directed = TRUE)
  }),
  "MMSBM(2)" = list(MMSBM(2), function() simulate_mmsbm(n, blocks)),
  "LSM(2)" = list(LSM(2), function() simulate_lsm(n, intercept = 1, sd = 1.5))
)

hide <- function(net, share) {
  if (share == 0) return(net)
  y <- as.matrix(net)
  dyads <- which(if (net$directed) row(y) != col(y) else upper.tri(y))
  y[sample(dyads, share * length(dyads))] <- NA
  if (!net$directed) y[is.na(t(y))] <- NA
  as_net(y, directed = net$directed)
}

design <- rbind(
  expand.grid(model = names(cases), unobserved = c(0, 0.5), calibrated = FALSE,
              count = 200, stringsAsFactors = FALSE),
  data.frame(model = c("SBM(2)", "SBM(2)", "LSM(2)"), unobserved = c(0, 0.5, 0),
             calibrated = TRUE, count = c(600, 400, 200))
)
size <- run_design(design, function(row) {
  case <- cases[[row$model]]
  rejections(row$count, function() {
    short_check(hide(case[[2]](), row$unobserved), case[[1]], row$calibrated)
  })
})
save_table(size[names(size) != "count"], "ppc_size")
