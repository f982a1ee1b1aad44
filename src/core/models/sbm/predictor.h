#ifndef NETGOF_CORE_MODELS_SBM_PREDICTOR_H_
#define NETGOF_CORE_MODELS_SBM_PREDICTOR_H_

#include <memory>

#include "core/models/sbm.h"

namespace netgof::sbm {

std::unique_ptr<Predictor> make_predictor(const SbmSpec& spec, Node n,
                                          bool directed);

}  // namespace netgof::sbm

#endif  // NETGOF_CORE_MODELS_SBM_PREDICTOR_H_
