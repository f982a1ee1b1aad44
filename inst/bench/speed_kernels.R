# Gradient kernels beside plain scalar loops, and two threads beside one. Each
# time is the least of three.
source("inst/bench/common.R")
scalar <- new.env()
Rcpp::sourceCpp("inst/bench/scalar.cpp", env = scalar)

least <- function(run) min(replicate(3, seconds(run())))
gigahertz <- 3 * 0.2 / least(function() scalar$multiply_chain(2e8))

time_kernels <- function(n, model) {
  net <- simulate_lsm(n, intercept = 0, sd = 1.5)
  spec <- netgof:::compile_model(model, net)
  repeats <- ceiling(1e8 / n^2)
  per_dyad <- function(run, repeats) {
    spent <- least(function() run(repeats)) - least(function() run(0))
    1e9 * spent / repeats / choose(n, 2)
  }
  ours <- function(vector) {
    netgof:::allow_vector_path_cpp(vector)
    per_dyad(function(repeats) {
      netgof:::density_cpp(net, spec, numeric(), repeats, 1:2,
                           list(threads = 1, report = identity))
    }, 5 * repeats)
  }
  y <- as.matrix(net) + 0
  pi <- prop.table(matrix(rexp(3 * n), n), 1)
  plain <- per_dyad(function(repeats) {
    if (model$family == "lsm") {
      scalar$scalar_lsm(y, net$truth$positions, repeats)
    } else {
      scalar$scalar_mmsbm(y, pi / 2, pi, repeats)
    }
  }, repeats)
  times <- data.frame(model = format(model), n, scalar_ns = plain,
                      baseline_ns = ours(FALSE), vector_ns = ours(TRUE))
  cbind(times, cycles = gigahertz * times$vector_ns,
        ratio = plain / times$vector_ns)
}

set.seed(1)
save_table(do.call(rbind, Map(time_kernels, c(100, 500, 2000),
                              rep(list(LSM(2), MMSBM(3)), each = 3))),
           "speed_kernels")

net <- simulate_sbm(300, diag(0.2, 3) + 0.03)
fit <- fit_net(net, SBM(3))
calls <- list(
  "fit_net(LSM(2))" = function(threads) {
    fit_net(simulate_lsm(200, sd = 1.5), LSM(2), threads = threads)
  },
  "ppc(nsim = 5000)" = function(threads) {
    ppc(fit, nsim = 5000, threads = threads)
  },
  "cv_risk(SBM(1:6))" = function(threads) {
    cv_risk(net, SBM(1:6), threads = threads)
  }
)
times <- outer(seq_along(calls), 1:2, Vectorize(function(call, threads) {
  least(function() {
    set.seed(2)
    calls[[call]](threads)
  })
}))
save_table(data.frame(call = names(calls), one_thread = times[, 1],
                      two_threads = times[, 2],
                      ratio = times[, 1] / times[, 2]),
           "speed_threads")
