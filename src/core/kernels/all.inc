// The kernels for one kind of vector. See kernels.cpp.

#include "core/kernels/arithmetic.inc"
// The rest build on the arithmetic.
#include "core/kernels/arrays.inc"
#include "core/kernels/latent.inc"
#include "core/kernels/mixed.inc"

constexpr Kernels kKernels{dot,
                           add_scaled,
                           add_product,
                           exp_each,
                           log_each,
                           choose_block,
                           latent_gradient,
                           latent_row,
                           latent_chances,
                           mixed_gradient,
                           mixed_row,
                           simplex_shares,
                           simplex_gradient};
