as_statnet <- function(net) {
  network::network(as.matrix(net), directed = net$directed)
}

test_that("replicates are matched by name, else by position", {
  y <- as.matrix(monks)
  first <- list(first = function(net) sum(as.matrix(net)[, 1]))
  check <- ppc(monks, stats = first,
               replicates = list(y[18:1, 18:1], unname(y[18:1, 18:1])))
  expect_equal(c(check$sim.user), c(sum(y[, 1]), sum(y[, 18])))
})

test_that("replicates that cannot be compared are refused", {
  y <- as.matrix(monks)
  refused <- function(replicate, message) {
    expect_error(ppc(monks, replicates = list(y, replicate)),
                 paste0("Replicate 2.*", message))
  }
  refused(y[-1, -1], "17 nodes")
  refused(replace(y, 2, NA), "lacks dyads")
  refused(new_net(node_ids(monks), FALSE, NULL), "directed")
  refused(new_net(letters[1:18], TRUE, NULL), "no node named")
  for (replicates in list(list(), monks, y, NA)) {
    expect_error(ppc(monks, replicates = replicates), "list of networks")
  }
})

test_that("observed fields equal ergm's, and ergm prints and plots a check", {
  skip_if_not_installed("ergm", "4.12.0")
  set.seed(1)
  grDevices::pdf(NULL)
  on.exit(grDevices::dev.off())
  nets <- c(list(karate, lawyers), random_nets(1, 65, 0.03, TRUE),
            random_nets(1, 129, 0.1))
  for (net in nets) {
    terms <- if (net$directed) {
      ~ idegree + odegree + distance + espartners + dspartners + triadcensus -
        model
    } else {
      ~ degree + distance + espartners + dspartners + triadcensus - model
    }
    theirs <- ergm::gof(as_statnet(net) ~ edges, coef = -2, GOF = terms,
                        control = ergm::control.gof.formula(nsim = 2))
    ours <- ergm::gof(fit_net(net, SBM(1)), GOF = terms, nsim = 20)
    expect_equal(setdiff(names(theirs), names(ours)), character())
    observed <- grep("^p?obs", names(theirs), value = TRUE)
    expect_equal(unclass(ours)[observed], unclass(theirs)[observed])
    ours <- ppc(net, SBM(1), suited_statistics(net$directed), nsim = 20)
    expect_output(utils::getS3method("print", "gof")(ours), "triad census")
    expect_silent(utils::getS3method("plot", "gof")(ours))
    expect_output(print(ours), "Check of SBM")
  }
})

test_that("an ergm fit is checked beside ours", {
  skip_if_not_installed("ergm")
  set.seed(2)
  theirs <- suppressMessages(ergm::ergm(as_statnet(karate) ~ edges))
  checks <- ppc(list(theirs, fit_net(karate, SBM(1))), ~ degree + edges, 200)
  expect_named(checks, c("ergm", "SBM(1)"))
  expect_equal(mean(checks$ergm$sim.user), 78, tolerance = 0.03)
  expect_lte(overall(checks$ergm), 0.05)
  expect_equal(ppc(theirs, nsim = 1)$nsim, 1)
  expect_equal(ppc(karate, replicates = simulate(theirs, nsim = 3))$nsim, 3)
  expect_error(ppc(theirs, calibrate = TRUE), "fit_net")
})

test_that("a latentnet fit is checked", {
  skip_if_not_installed("latentnet")
  set.seed(3)
  control <- latentnet::ergmm.control(sample.size = 100, burnin = 1000)
  for (net in list(karate, monks)) {
    formula <- y ~ euclidean(d = 2)
    environment(formula) <- list2env(list(y = as_statnet(net)),
                                     parent = asNamespace("latentnet"))
    fit <- latentnet::ergmm(formula, tofit = "mcmc", control = control)
    check <- ppc(fit, "edges", nsim = 50)
    expect_equal(mean(check$sim.user), nrow(net$ties), tolerance = 0.1)
    expect_equal(ppc(net, replicates = simulate(fit, nsim = 3))$nsim, 3)
  }
})
