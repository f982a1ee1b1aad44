#' @export
print.netgof_cv <- function(x, ...) {
  check_cv(x)
  view <- cv_view(x)
  notes <- c(choice_notes(x, view), undefined_notes(x, view),
             convergence_note(x), pareto_note(x))
  writeLines(c(strwrap(cv_heading(x, view), exdent = 2), "",
               ranking_lines(x, view), "", strwrap(notes, exdent = 2)))
  invisible(x)
}

cv_heading <- function(cv, view) {
  folds <- length(level_folds(cv, view$level))
  c(
    paste0("Cross-validation of ", count_of(length(cv$models), "model"), " on ",
           count_of(n_nodes(cv$net), "node"), ": ", format(cv$split),
           if (cv$settings$point) ", point prediction"),
    if (cv$split$type == "kfold" && folds < cv$split$k * cv$split$repeats) {
      paste("Only", folds, "of the folds have an observed pair.")
    },
    if (length(cv$scores) > 1) {
      paste0("Shown: ", percent(holdouts(cv)[view$level]),
             " held out. plot() and as.data.frame() have every share.")
    }
  )
}

# The ranking loss with its errors, then the other losses. The references follow
# the candidates.
ranking_lines <- function(cv, view) {
  table <- risk_table(cv, view$level, view$loss)
  rows <- seq_len(nrow(table))
  reference <- rows > length(cv$models)
  shown <- order(ifelse(reference, rows, 0), table$risk)
  others <- setdiff(loss_names(cv), view$loss)
  risks <- lapply(cv$scores[[view$level]][others], `[[`, "risk")
  errors <- c("se", "diff", "diff_se", "mc_se")
  cells <- cbind(format_risks(as.matrix(table[c("risk", errors)])),
                 do.call(cbind, lapply(risks, format_risks)))
  cells <- rbind(c(loss_title(view$loss), errors, loss_title(others)),
                 cells[shown, , drop = FALSE])
  labels <- paste(ifelse(rows %in% choose_model(cv, view), "*", " "),
                  ifelse(reference, paste0("(", table$model, ")"), table$model))
  cells <- apply(cells, 2, format, justify = "right")
  paste(format(c("", labels[shown])), apply(cells, 1, paste, collapse = " "))
}

# The same decimals for all, enough to give the largest four digits.
format_risks <- function(x) {
  largest <- max(abs(x), 1e-9, na.rm = TRUE)
  x[] <- sprintf("%.*f", as.integer(max(0, 3 - floor(log10(largest)))), x)
  x
}

choice_notes <- function(cv, view) {
  chosen <- choose_model(cv, view)
  if (is.na(chosen)) return("No choice: no candidate has a risk.")
  scores <- view_scores(cv, view)
  labels <- names(cv$models)
  lowest <- lowest_risk(cv, scores)
  reason <- if (chosen == lowest) {
    "no simpler model is within one paired standard error of its"
  } else {
    paste0("the simplest model within one paired standard error of ",
           labels[lowest], "'s")
  }
  baseline <- contrast(scores, chosen)[length(labels) + 1, ]
  edges <- range_edges(cv, chosen)
  c(
    paste0("* Choice: ", labels[chosen], "; ", reason, " ",
           loss_title(view$loss), ", the lowest."),
    if (isTRUE(baseline$diff <= 2 * baseline$diff_se)) {
      "It does not predict clearly better than the density alone."
    },
    sprintf("The choice is at the edge of the range tried: try a %s `%s`.",
            edges, names(edges)),
    noise_note(close_calls(cv, view), cv$settings)
  )
}

noise_note <- function(ratios, settings) {
  if (length(ratios) == 0) return(NULL)
  if (ratios[1] <= 1 / 3) {
    return(paste0("It is a close call for ", toString(names(ratios)),
                  ", within Monte Carlo error of the rule's threshold."))
  }
  paste0("Sampler noise could change the choice: the Monte Carlo error exceeds",
         " a third of diff_se for ", toString(names(ratios)[ratios > 1 / 3]),
         ". ", more_chains(settings))
}

more_chains <- function(settings) {
  if (settings$chains > 0) return("Raise `chains`.")
  paste0("Try `effort = ", min(ceiling(4 * settings$effort), 100), "`.")
}

# Which losses are missing or leave out folds, and why.
undefined_notes <- function(cv, view) {
  folds <- level_folds(cv, view$level)
  unlist(lapply(loss_names(cv), function(loss) {
    title <- loss_title(loss)
    if (is_ranked(loss) && is_loo(cv$split)) {
      return(paste(title, "is NA: it ranks the dyads within a fold, and",
                   "leave-one-out has one pair in each."))
    }
    skipped <- cv$scores[[view$level]][[loss]]$skipped %||% 0
    reason <- "where it returned NA."
    if (is_ranked(loss)) {
      skipped <- sum(!has_both_classes(cv, folds))
      reason <- "with only ties or only non-ties."
    }
    if (skipped > 0) {
      paste(title, "passes over", skipped, "of",
            count_of(length(folds), "fold"), reason)
    }
  }))
}

has_both_classes <- function(cv, folds) {
  vapply(cv$folds$rows[folds], function(rows) {
    tie <- cv$dyads$tie[rows]
    any(tie != tie[1])
  }, logical(1))
}

convergence_note <- function(cv) {
  fits <- cv$fits[which(cv$fits$rhat > 1.1), ]
  if (nrow(fits) == 0) return(NULL)
  counts <- table(factor(fits$model, unique(fits$model)))
  total <- sum(cv$fits$model == fits$model[1])
  paste0("Fits that did not converge (R-hat above 1.1, at worst ",
         sprintf("%.2f", max(fits$rhat)), "): ",
         toString(paste(counts, "of", total, "for", names(counts))),
         ". mc_se includes the disagreement of their chains. A larger ",
         "`effort` averages over more of them; more `draws` and `warmup` may ",
         "bring them together.")
}
