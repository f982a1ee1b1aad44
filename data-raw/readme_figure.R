# Draws the README's picture. Run it from the package's root.
library(netgof)
set.seed(1)
cv <- cv_risk(karate, list(SBM(2:4), MMSBM(2:3), LSM(2)))
check <- ppc(fit_net(karate, best_model(cv)))

png("man/figures/README-karate.png", 1300, 400, res = 100)
print(autoplot(cv, loss = "log") + ggplot2::labs(subtitle = NULL),
      vp = grid::viewport(0.16, width = 0.32))
print(autoplot(check), vp = grid::viewport(0.67, width = 0.66))
dev.off()
