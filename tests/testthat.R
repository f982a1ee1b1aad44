library(testthat)
library(netgof)

test_check("netgof")
