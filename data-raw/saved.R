# Saves one object of each kind in the current format, with what it gives, for
# tests/testthat/test-saved.R. Run it once for each new format; never rewrite
# the file of a released one.
library(netgof)
set.seed(1)

y <- as.matrix(monks)
y[1, ] <- y[2, 3] <- NA
net <- as_net(y, nodes = node_data(monks))
models <- c(
  SBM(2), SBM(2, degree = TRUE), SBM(2, mutual = TRUE), MMSBM(2),
  LSM(2, clusters = 2, degree = TRUE, mutual = TRUE,
      covariates = ~ nodematch("group"))
)
fits <- lapply(models, fit_net, x = net, chains = 2, draws = 12)
check <- ppc(fits[[1]], nsim = 40)
cv <- cv_risk(simulate_sbm(12, diag(0.6, 2) + 0.1), SBM(1:2), split_kfold(3))
saveRDS(
  list(net = net, matrix = as.matrix(net), fits = fits,
       predictions = lapply(fits, predict), check = check,
       bins = as.data.frame(check), cv = cv, risks = as.data.frame(cv)),
  sprintf("tests/testthat/saved/format-%d.rds", net$format), compress = "xz"
)
