test_that("R-hat and bulk ESS equal the posterior package's", {
  set.seed(1)
  chains <- function(draws, ar) {
    replicate(4, c(stats::filter(rnorm(draws), ar, "recursive")))
  }
  examples <- list(
    chains(500, 0), chains(501, 0.9), chains(200, 0.995), chains(300, -0.5),
    chains(100, 0.3) + rep(c(0, 0, 0, 2), each = 100),
    chains(100, 0) * rep(c(1, 1, 1, 5), each = 100),
    round(chains(400, 0.5)), chains(1000, 0.5)[, 1, drop = FALSE]
  )
  for (x in examples) {
    x <- round(x * 2^14) / 2^14
    reference <- suppressWarnings(c(posterior::rhat(x), posterior::ess_bulk(x)))
    expect_equal(diagnose_cpp(x) / reference, c(1, 1), tolerance = 1e-3)
  }
})

test_that("constant or very short chains have no diagnostics", {
  expect_true(all(is.nan(diagnose_cpp(matrix(1, 100, 4)))))
  expect_true(all(is.nan(diagnose_cpp(matrix(as.double(1:8), 2, 4)))))
})
