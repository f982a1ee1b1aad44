# Coefficients on the lawyers' friendships: without positions beside glm(), and
# with positions and degree effects beside latentnet, under latentnet's priors.
source("inst/bench/common.R")
library(latentnet)
set.seed(1)
terms <- ~ nodematch("office") + nodematch("practice") + absdiff("age")

# `draws` is iterations x chains x coefficients.
estimates <- function(draws) {
  data.frame(mean = apply(draws, 3, mean), sd = apply(draws, 3, sd),
             mcse = apply(draws, 3, posterior::mcse_mean))
}

ours <- function(model, draws) {
  fit <- fit_net(lawyers, model, draws = draws)
  estimates(unclass(posterior::as_draws_array(fit))[, , names(coef(fit))])
}

compare <- function(peer, ours, theirs) {
  data.frame(peer, coefficient = rownames(ours), netgof = ours, peer = theirs,
             gap_in_sd = (ours$mean - theirs$mean) / theirs$sd,
             gap_in_mcse = (ours$mean - theirs$mean) /
               sqrt(ours$mcse^2 + theirs$mcse^2))
}

y <- as.matrix(lawyers)
dyads <- which(row(y) != col(y), arr.ind = TRUE)
from <- node_data(lawyers)[dyads[, 1], ]
to <- node_data(lawyers)[dyads[, 2], ]
logistic <- glm(y[dyads] ~ I(from$office == to$office) +
                  I(from$practice == to$practice) + abs(from$age - to$age),
                family = binomial)
# A posterior mean and a maximum likelihood estimate differ by more than Monte
# Carlo error, so only the gap in standard deviations is given.
by_glm <- data.frame(mean = coef(logistic), sd = sqrt(diag(vcov(logistic))),
                     mcse = NA)

friends <- network::as.network(lawyers)
latent <- ergmm(
  friends ~ nodematch("office") + nodematch("practice") + absdiff("age") +
    euclidean(d = 2) + rsender + rreceiver,
  tofit = "mcmc", seed = 1,
  control = control.ergmm(burnin = 10000, sample.size = 4000, interval = 25)
)
prior <- with(latent$prior, list(
  intercept_var = beta.var[1], coef_var = beta.var[-1], position_var = Z.var,
  position_df = Z.var.df, effect_var = sender.var, effect_df = sender.var.df
))
beta <- latent$sample$beta

save_table(rbind(
  compare("glm", ours(LSM(0, covariates = terms), 1000), by_glm),
  compare("latentnet",
          ours(LSM(2, degree = TRUE, covariates = terms, prior = prior), 4000),
          estimates(array(beta, c(nrow(beta), 1, ncol(beta)))))
), "covariates")
