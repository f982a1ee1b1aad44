test_that("a custom model sees the training network and nothing more", {
  set.seed(1)
  for (directed in c(FALSE, TRUE)) {
    net <- simulate_sbm(12, matrix(0.4), directed = directed)
    folds <- cv_fold_matrix(12, 3)
    seen <- list()
    spy <- custom_model(function(train) {
      seen[[length(seen) + 1]] <<- train
      matrix(0.5, 12, 12)
    })
    cv_risk(net, spy, folds)
    for (fold in 1:3) {
      expected <- replace(as.matrix(net), folds == fold, NA)
      diag(expected) <- 0L
      expect_equal(as.matrix(seen[[fold]]), expected)
      expect_null(seen[[fold]]$truth)
    }
  }
})

test_that("its predictions are read by sender and receiver, and by name", {
  set.seed(2)
  chances <- matrix(runif(18^2), 18, dimnames = dimnames(as.matrix(monks)))
  table <- predict(cv_risk(monks, fixed_model(chances[18:1, sample(18)])))
  expect_equal(table$prob, chances[cbind(table$from, table$to)],
               tolerance = 1e-6)
})

test_that("an undirected model may fill either triangle alone", {
  chances <- outer(1:34, 1:34) / 34^2
  prob <- function(answer) {
    predict(cv_risk(karate, fixed_model(answer), cv_fold_matrix(34, 2)))$prob
  }
  expect_equal(prob(chances * lower.tri(chances)), prob(chances))
  expect_equal(prob(replace(chances, lower.tri(chances), NA)), prob(chances))
})

test_that("a random custom model is reproducible and leaves R's stream be", {
  noisy <- custom_model(function(train) matrix(runif(18^2), 18))
  run <- function(model) {
    set.seed(3)
    list(predict(cv_risk(monks, model))$prob, runif(1))
  }
  expect_identical(run(noisy), run(noisy))
  expect_identical(run(noisy)[[2]], run(fixed_model(diag(18)))[[2]])
})

test_that("bad custom models get errors that name them", {
  expect_error(custom_model("f"), "`fun`")
  expect_error(custom_model(function() 1), "`fun`")
  expect_error(custom_model(identity, NA), "`label`")
  expect_error(cv_risk(monks, custom_model(function(x) stop("oh"), "mine")),
               "mine.*failed")
  expect_error(cv_risk(monks, fixed_model(diag(3))), "18 x 18")
  for (value in c(NA, -0.1, 2)) {
    expect_error(cv_risk(monks, fixed_model(matrix(value + 0, 18, 18))),
                 "result of fixed.*probability")
  }
  expect_error(fit_net(monks, fixed_model(diag(18))), "cv_risk")
})
