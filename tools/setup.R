# Installs netgof from this checkout, with whatever it lacks, into the folder
# .library. That needs no root and leaves the user's own packages alone.

set_up <- function(extra = character()) {
  dir.create(".library", showWarnings = FALSE)
  library <- normalizePath(".library")
  .libPaths(c(library, .libPaths()))
  Sys.setenv(R_LIBS = paste(.libPaths(), collapse = .Platform$path.sep))
  cores <- max(1, parallel::detectCores(), na.rm = TRUE)
  wanted <- c(requirements(c("Imports", "LinkingTo")), extra)
  if (length(lacking(wanted)) > 0) {
    if ("@CRAN@" %in% getOption("repos")) {
      utils::chooseCRANmirror(ind = 1, local.only = TRUE)
    }
    utils::install.packages(lacking(wanted), lib = library, Ncpus = cores)
  }
  if (length(lacking(wanted)) > 0) {
    stop("Could not install: ", toString(lacking(wanted)), call. = FALSE)
  }
  if (!nzchar(Sys.getenv("MAKEFLAGS"))) {
    Sys.setenv(MAKEFLAGS = paste0("-j", cores))
  }
  status <- tools::Rcmd(c("INSTALL", "--preclean", "--clean", "-l",
                          shQuote(library), "."))
  if (status != 0) stop("Could not install netgof.", call. = FALSE)
}

# Entries of DESCRIPTION, such as "ggplot2 (>= 3.4.0)".
requirements <- function(fields) {
  trimws(unlist(strsplit(read.dcf("DESCRIPTION", fields), ",")))
}

# The names of the packages that are absent or too old.
lacking <- function(wanted) {
  names <- sub("[ (].*", "", wanted)
  least <- ifelse(wanted == names, "0.0", gsub(".*>=|[ )]", "", wanted))
  present <- mapply(function(name, version) {
    nzchar(system.file(package = name)) &&
      utils::packageVersion(name) >= version
  }, names, least)
  unique(names[!present])
}
