raw_columns <- function(formula, net) {
  columns <- covariate_columns(capture_covariates(formula), net)
  lapply(columns, function(column) column())
}

test_that("terms have ergm's names and values", {
  skip_if_not_installed("ergm")
  ids <- node_ids(lawyers)
  m <- matrix(seq_len(71^2) %% 7, 71, dimnames = list(ids, ids))
  terms <- ~ nodematch("office") + nodematch("gender", diff = TRUE) +
    absdiff("age") + absdiff("age", pow = 2) + nodecov("age") +
    nodeocov("seniority") + nodeicov("seniority") + nodefactor("school") +
    nodeofactor("office") + nodeifactor("practice") + edgecov(m)
  nw <- network::as.network(lawyers)
  # A network object holds factors as text, whose levels are alphabetical.
  columns <- raw_columns(terms, as_net(nw))
  expect_equal(sapply(columns, function(x) sum(x * as.matrix(lawyers))),
               ergm::summary_formula(stats::update(terms, nw ~ .)))
})

test_that("without positions the coefficients are glm()'s", {
  nodes <- node_data(lawyers)
  y <- as.matrix(lawyers)
  from <- row(y)[row(y) != col(y)]
  to <- col(y)[row(y) != col(y)]
  reference <- glm(y[cbind(from, to)] ~
                     I(nodes$office[from] == nodes$office[to]) +
                     abs(nodes$age[from] - nodes$age[to]) +
                     nodes$seniority[from], family = binomial)
  model <- LSM(0, covariates = ~ nodematch("office") + absdiff("age") +
                 nodeocov("seniority"))
  found <- summary(quick_fit(lawyers, model, draws = 400))$parameters
  se <- unname(sqrt(diag(vcov(reference))))
  expect_equal(found$parameter, c("intercept", "nodematch.office",
                                  "absdiff.age", "nodeocov.seniority"))
  expect_lt(max(abs(found$mean - coef(reference)) / se), 0.25)
  expect_lt(max(abs(found$sd / se - 1)), 0.12)
})

test_that("a planted sender effect lands on the sender", {
  set.seed(1)
  x <- rnorm(60)
  net <- simulate_lsm(60, -1, sd = 0, degree = cbind(x, 0))
  found <- coef(quick_fit(net, LSM(0, covariates = ~ nodeocov(x) +
                                     nodeicov(x))))
  expect_lt(max(abs(found - c(-1, 1, 0))), 0.2)
})

test_that("the order of a named covariate changes nothing", {
  set.seed(1)
  ids <- node_ids(monks)
  m <- matrix(rnorm(18^2), 18, dimnames = list(ids, ids))
  diag(m) <- NA
  x <- setNames(rnorm(18), ids)
  fit <- function(m, x) {
    model <- LSM(1, covariates = ~ edgecov(m) + absdiff(x))
    quick_fit(monks, model, draws = 10)
  }
  plain <- fit(m, x)$draws
  expect_identical(fit(m[sample(18), sample(18)], c(sample(x), z = 1))$draws,
                   plain)
  expect_identical(fit(unname(m), unname(x))$draws, plain)
})

test_that("a covariate's unit and origin do not reach the sampler", {
  years <- node_data(lawyers)$age
  days <- 365 * years + 7e5
  a <- compile_model(LSM(covariates = ~ nodecov(years)), lawyers)
  b <- compile_model(LSM(covariates = ~ nodecov(days)), lawyers)
  expect_equal(a[c("covariates", "coef_precision")],
               b[c("covariates", "coef_precision")])
  expect_equal(a$coef_units[[2, 2]], 365 * b$coef_units[[2, 2]])
})

test_that("coef_var is a prior on the covariates as given", {
  hidden <- new_net(1:6, FALSE, NULL, silent = 1:6)
  x <- c(3, 4, 4, 5, 7, 9)
  model <- LSM(0, covariates = ~ nodecov(x) + absdiff(x),
               prior = list(intercept_var = 4, coef_var = c(0.01, 1)))
  draws <- coef_draws(quick_fit(hidden, model, draws = 1500))
  expect_lt(max(abs(cov(t(t(draws) / c(2, 0.1, 1))) - diag(3))), 0.15)
  model <- LSM(0, covariates = ~ nodecov(x), prior = list(coef_var = 1:2))
  expect_error(fit_net(hidden, model), "coef_var")
})

test_that("covariates that cannot be fitted name the cause", {
  refuses <- function(formula, cause, net = karate) {
    expect_error(compile_model(LSM(covariates = formula), net), cause)
  }
  m <- matrix(1, 34, 34)
  refuses(~ edgecov(m), "same for every dyad")
  refuses(~ edgecov(row(m)), "symmetric")
  refuses(~ edgecov(replace(m, 2, NA)), "missing or infinite for the pair")
  refuses(~ edgecov(m[-1, ]), "33 nodes")
  refuses(~ nodeocov(1:34), "needs a directed")
  refuses(~ nodecov(1:34) + nodecov(1:34), "twice")
  refuses(~ absdiff("group"), "needs numbers", monks)
  refuses(~ nodefactor(m[, 1]), "one level")
})
