# Installs what is missing, compares the three models on Zachary's karate club,
# checks the winner, and saves the plots in the folder netgof-demo.
source("tools/setup.R")
set_up()

library(netgof)
set.seed(1)
cv <- cv_risk(karate, list(SBM(2:4), MMSBM(2:3), LSM(2)))
print(cv)
fit <- fit_net(karate, best_model(cv))
check <- ppc(fit)
print(check)

dir.create("netgof-demo", showWarnings = FALSE)
results <- list(risk = cv, fit = fit, check = check)
for (name in names(results)) {
  file <- file.path("netgof-demo", paste0(name, ".png"))
  ggplot2::ggsave(file, autoplot(results[[name]]), width = 8, height = 4.5,
                  dpi = 120)
  cat("Saved", file, "\n")
}
