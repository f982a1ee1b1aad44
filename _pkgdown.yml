template:
  bootstrap: 5

reference:
  - title: Networks
    contents: [as_net, read_net, node_data, as.matrix.netgof_net,
               subset.netgof_net, net_conversion]
  - title: Models
    contents: [SBM, MMSBM, LSM, covariates, models, custom_model, simulate_sbm]
  - title: Fit a model
    contents: [fit_net, summary.netgof_fit, memberships, positions,
               node_effects, predict.netgof_fit, simulate.netgof_fit,
               plot.netgof_fit, fit_draws]
  - title: Does it fit?
    contents: [ppc, summary.netgof_ppc, autoplot.netgof_ppc, gof.netgof_fit]
  - title: Which predicts best?
    contents: [cv_risk, splits, best_model, cv_tables, cv_curve,
               plot.netgof_cv, loo.netgof_fit]
  - title: Data
    contents: [karate, monks, lawyers]
  - title: Options and limits
    contents: [netgof-package]

articles:
  - title: Guides
    navbar: ~
    contents: [netgof, talk, ergm-latentnet, methods, performance]
