test_that("a default fit converges in silence and says so", {
  expect_warning(fit <- quick_fit(monks, SBM(3), draws = NULL), NA)
  expect_output(print(fit), "Converged: worst R-hat 1.0")
  traces <- fit$run$traces
  expect_equal(max(apply(traces, 3, posterior::rhat)),
               worst_diagnostics(fit)[["rhat"]], tolerance = 1e-3)
})

test_that("a short run of a set length is marked but does not warn", {
  expect_warning(fit <- quick_fit(monks, SBM(3), draws = 20), NA)
  expect_output(print(fit), "Not converged")
})

test_that("the warning names the quantity on which chains disagree", {
  fit <- quick_fit(monks, SBM(3), draws = 20)
  fit$run$rhat[] <- 1
  expect_warning(warn_not_converged(fit, NULL), "move slowly",
                 class = "netgof_not_converged")
  fit$run$rhat[3] <- 1.0501
  ends <- node_ids(monks)[fit$run$monitored[2, ]]
  text <- tryCatch(warn_not_converged(fit, NULL), warning = conditionMessage)
  text <- gsub("\\s+", " ", text)
  expect_match(text, paste(ends, collapse = " -> "), fixed = TRUE)
  expect_match(text, "R-hat 1.051.*update")
})

test_that("a run that reaches the cap warns once", {
  fit <- quick_fit(monks, SBM(1), draws = 600, chains = 2)
  # Chains that were long apart cannot make up for it before the cap.
  fit$run$thin <- 2000L
  fit$run$traces[, 1, 1] <- fit$run$traces[, 1, 1] - 100
  expect_length(capture_warnings(fit <- update(fit)), 1)
  expect_false(fit$converged)
})
