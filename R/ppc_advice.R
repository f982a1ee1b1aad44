# For a rejected fit of netgof's, a line for each concern that its failing
# statistics raise: the option that addresses it, or that none does.
advise <- function(check) {
  failing <- failing_statistics(check)
  if (is.null(check$model) || !is_rejected(check) || length(failing) == 0) {
    return(NULL)
  }
  advice <- vapply(failing, function(name) {
    remedy(describe_statistic(name)$concern, check, name)
  }, character(1))
  groups <- split(failing, factor(advice, unique(advice)))
  both <- check$model$family == "sbm" &&
    sum(startsWith(names(groups), "try `")) > 1
  c(paste0("For ", vapply(groups, toString, ""), ": ", names(groups)),
    if (both) not_both)
}

not_both <- "SBM() takes `degree` or `mutual`, not both; LSM() takes both."

remedy <- function(concern, check, name) {
  switch(
    concern,
    degree = degree_remedy(check$model, degrees_vary_more(check, name), name),
    reciprocity = option_remedy(check$model, "mutual", "returned ties"),
    closure = closure_remedy(check$model),
    reach = "no option addresses distances directly; they often follow once
             degrees and shared partners fit.",
    mixing = "no option addresses it directly; more blocks in SBM() can.",
    density = "no option addresses it; look at the model's prior.",
    attributes = "if it concerns attributes, add them with
                  LSM(covariates = ); no other option addresses it."
  )
}

# Whether the observed degrees are more spread than the replicates'.
degrees_vary_more <- function(check, name) {
  bins <- statistic_bins(check, name)
  if (nrow(bins) == 1) return(bins$observed > bins$mean)
  spread <- function(counts) {
    stats::cov.wt(cbind(bins$value), counts, method = "ML")$cov[1]
  }
  spread(bins$observed) > spread(bins$mean)
}

degree_remedy <- function(model, vary_more, name) {
  if (vary_more) return(option_remedy(model, "degree", "unequal degrees"))
  if (isTRUE(model$degree)) {
    return("degrees vary less than `degree = TRUE` makes them, and no option
            evens them out.")
  }
  paste("degrees vary less than in the model, and no option evens them out.",
        if (name == "odegree") "A cap on nominations has this effect.")
}

option_remedy <- function(model, option, purpose) {
  setting <- paste0("`", option, " = TRUE`")
  if (isTRUE(model[[option]])) {
    return(paste(setting, "is already set, and no other option addresses it."))
  }
  if (model$family == "mmsbm") {
    return(paste0("MMSBM() has no option for ", purpose, "; try SBM() or ",
                  "LSM() with ", setting, "."))
  }
  if (model$family == "sbm" && (model$degree || model$mutual)) {
    return(not_both)
  }
  paste0("try ", setting, ", which models ", purpose, ".")
}

closure_remedy <- function(model) {
  if (model$family != "lsm") {
    return("try more blocks, or LSM(), whose positions make partners shared.")
  }
  if (model$d == 0) return("try `d = 2`: positions make partners shared.")
  untried <- c(if (!model$degree) "`degree = TRUE`",
               if (model$clusters == 0) "`clusters`", "another `d`")
  paste0("no option models triangles as such; ",
         paste(untried, collapse = " or "), " may help.")
}
