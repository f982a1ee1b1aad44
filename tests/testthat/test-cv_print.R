test_that("printing ranks the models, then gives the baseline and the choice", {
  set.seed(1)
  text <- printed(cv_with_risks(SBM(1:3), c(0.6, 0.41, 0.4), 0.02))
  expect_match(text, paste0("SBM.3. 0.400 .*[*] SBM.2. 0.410 .*SBM.1. 0.600 .*",
                            "density only.*Choice: SBM.2."))
  expect_false(grepl("edge|noise|close call|clearly", text))
})

test_that("a choice at the edge of its range is pointed out", {
  set.seed(2)
  note <- function(models, risk) printed(cv_with_risks(models, risk, 0.01))
  expect_match(note(c(SBM(1:2), MMSBM(3)), c(2, 1, 3)), "a larger `k`")
  expect_match(note(SBM(3:4), 1:2), "a smaller `k`")
  expect_match(note(LSM(1:2), 2:1), "a larger `d`")
  expect_false(grepl("edge", note(SBM(1:2), 1:2)))
  expect_false(grepl("edge", note(c(SBM(2), LSM(2)), 2:1)))
})

test_that("sampler noise is reported where it could change the choice", {
  set.seed(3)
  note <- function(risk, mc_se) {
    printed(cv_with_risks(SBM(2:3), risk, diff_se = 0.01, mc_se = mc_se))
  }
  expect_match(note(c(0.412, 0.4), 0.005), "noise could change.*SBM.2.")
  expect_match(note(c(0.408, 0.4), 0.005), "noise could change")
  expect_match(note(c(0.4, 0.401), 0.009), "noise could change")
  expect_match(note(c(0.411, 0.4), 0.001), "close call")
  expect_false(grepl("noise|close call", note(c(0.5, 0.4), 0.005)))
  expect_false(grepl("noise|close call", note(c(0.4, 0.5), 0.005)))
})

test_that("folds that did not converge are counted", {
  set.seed(4)
  cv <- cv_risk(karate, LSM(2), split_kfold(2), warmup = 0, draws = 20)
  expect_match(printed(cv), "did not converge.*2 of 2 for LSM.2.")
  expect_false(grepl("converge", printed(cv_risk(karate, SBM(1)))))
})

test_that("a choice no better than the density is called so", {
  set.seed(5)
  expect_match(printed(cv_with_risks(SBM(2), 8.9, 0.1)), "density alone")
})
