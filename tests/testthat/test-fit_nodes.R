test_that("three latent clusters are Sampson's three groups", {
  found <- memberships(quick_fit(monks, LSM(2, clusters = 3), draws = 300))
  expect_equal(found$node, node_ids(monks))
  expect_equal(block_agreement(found$block, node_data(monks)$group), 1)
})

test_that("a node's memberships sum to 1, and the main one is the largest", {
  for (model in c(SBM(4), MMSBM(3))) {
    fit <- quick_fit(monks, model)
    all <- memberships(fit, all = TRUE)
    shares <- matrix(all$prob, 18, byrow = TRUE)
    expect_equal(rowSums(shares), rep(1, 18), tolerance = 1e-5)
    expect_equal(memberships(fit)$prob, apply(shares, 1, max))
  }
  share <- all_draws(fit)[, "pi[5,2]"]
  expect_equal(unlist(all[all$node == node_ids(monks)[5], ][2, -(1:2)]),
               c(mean(share), sd(share), quantile(share, c(0.025, 0.975))),
               ignore_attr = TRUE, tolerance = 1e-5)
})

test_that("positions are the planted ones, on their principal axes", {
  set.seed(1)
  planted <- cbind(rnorm(80, sd = 2), rnorm(80))
  fit <- quick_fit(simulate_lsm(80, 2, planted, directed = TRUE), LSM(2))
  found <- positions(fit)
  expect_named(found, c("node", "z1", "z2", "sd1", "sd2"))
  expect_gt(cor(dist(found[2:3]), dist(planted)), 0.95)
  expect_gt(sd(found$z1), sd(found$z2))
  expect_lt(max(abs(c(colMeans(found[2:3]), cor(found$z1, found$z2)))), 0.02)
  expect_lt(median(found$sd1), 0.5)
})

test_that("planted degree effects land on the sender", {
  set.seed(1)
  effect <- rnorm(70)
  net <- simulate_lsm(70, -1, sd = 0, degree = cbind(effect, 0))
  for (model in c(LSM(0, degree = TRUE), SBM(1, degree = TRUE))) {
    found <- node_effects(quick_fit(net, model))
    means <- split(found$mean, found$effect)
    expect_gt(cor(means$sender, effect, method = "spearman"), 0.9)
    expect_lt(sd(means$receiver), sd(means$sender) / 3)
  }
})

test_that("asking for what a model lacks names the models that have it", {
  fit <- quick_fit(monks, LSM(0), draws = 5)
  expect_error(memberships(fit), "no blocks")
  expect_error(positions(fit), "no positions")
  expect_error(node_effects(fit), "degree = TRUE")
  expect_error(positions(monks), "netgof_fit")
})
