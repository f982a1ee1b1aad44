# Refuses a job whose working memory would pass the limit, before any of it is
# allocated. `what` and `remedy` are plain text.
check_memory <- function(bytes, what, remedy, call = rlang::caller_env()) {
  limit <- check_number(getOption("netgof.memory_gb", 8), 0,
                        arg = "options(netgof.memory_gb)", call = call)
  if (bytes / 1e9 > limit) {
    cli::cli_abort(c(
      "{what} needs about {signif(bytes / 1e9, 2)} GB of memory; the limit is
       {limit} GB.",
      i = "{remedy}",
      i = "If the machine has the memory, raise
           {.code options(netgof.memory_gb)}."
    ), class = "netgof_too_large", call = call)
  }
}

big_number <- function(x) {
  format(x, big.mark = ",", scientific = FALSE, trim = TRUE)
}
