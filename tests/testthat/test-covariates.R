test_that("a model keeps its covariates' values and no environment", {
  near <- matrix(1:9, 3)
  column <- "age"
  model <- LSM(covariates = ~ edgecov(near) + (absdiff(column, pow = 2)))
  before <- serialize(model, NULL)
  near[] <- 0
  expect_identical(serialize(model, NULL), before)
  expect_identical(model$covariates[[1]]$value, matrix(1:9, 3))
  expect_match(format(model), "edgecov(near) + absdiff(\"age\", pow = 2)",
               fixed = TRUE)
})

test_that("a formula that cannot be read names its fault", {
  expect_error(LSM(covariates = "office"), "one-sided formula")
  expect_error(LSM(covariates = y ~ nodecov("a")), "one-sided formula")
  expect_error(LSM(covariates = ~ triangle), "does not know")
  expect_error(LSM(covariates = ~ nodecov("a") * nodecov("b")), "does not know")
  expect_error(LSM(covariates = ~ nodematch(no_such_thing)), "in quotes")
  expect_error(LSM(covariates = ~ nodematch()), "Cannot read")
  expect_error(LSM(covariates = ~ nodematch("a", dif = 2)), "TRUE or FALSE")
  expect_error(LSM(covariates = ~ edgecov("m")), "numeric matrix")
})

test_that("braces in an attribute's name are plain text", {
  model <- LSM(covariates = ~ nodecov("{stop()}"))
  expect_error(fit_net(monks, model), "no node attribute")
})

test_that("a dyadic covariate may come in any square form", {
  y <- as.matrix(karate)
  value <- function(x) LSM(covariates = ~ edgecov(x))$covariates[[1]]$value
  forms <- list(karate, as.dist(y), Matrix::Matrix(y, sparse = TRUE),
                as.data.frame(y))
  for (form in forms) expect_equal(value(form), y)
})
