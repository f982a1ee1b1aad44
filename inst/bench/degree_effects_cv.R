# Held-out log loss with and without degree effects, in both families.
source("inst/bench/common.R")

compare <- function(name, split, family) {
  set.seed(1)
  models <- c(family(2), family(2, degree = TRUE))
  table <- as.data.frame(cv_risk(read_network(name), models, split, "log"))
  data.frame(network = name, split = format(split), model = table$model[1],
             plain = table$risk[1], with_degree = table$risk[2],
             diff_se = max(table$diff_se), mc_se = max(table$mc_se))
}

one_tenth <- split_holdout(0.1, repeats = 1)
save_table(rbind(compare("karate", split_kfold(10), SBM),
                 compare("karate", split_kfold(10), LSM),
                 compare("polblogs", one_tenth, SBM),
                 compare("polblogs", one_tenth, LSM)), "degree_effects_cv")
