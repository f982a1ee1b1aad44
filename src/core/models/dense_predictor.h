#ifndef NETGOF_CORE_MODELS_DENSE_PREDICTOR_H_
#define NETGOF_CORE_MODELS_DENSE_PREDICTOR_H_

#include <array>
#include <vector>

#include "core/models/model.h"

namespace netgof {

// A predictor that simulates by visiting every pair.
class DensePredictor : public Predictor {
 public:
  DensePredictor(Node n, bool directed) : n_(n), directed_(directed) {}

  void predict(const Node* from, const Node* to, std::size_t count,
               Chances out) final;
  void simulate(Rng& rng, Dyads& ties) final;

 protected:
  static constexpr std::size_t kBatch = 512;
  using Batch = std::array<float, kBatch>;

  // At most `kBatch` pairs. `backward` and `both` are both null or both given,
  // and each array has room for `kBatch` numbers.
  virtual void predict_batch(const Node* from, const Node* to,
                             std::size_t count, Chances out) = 0;

  Node n_;

 private:
  void predict_here(const Node* from, const Node* to, std::size_t count,
                    bool both_ways);
  void draw_ties(std::size_t count, Rng& rng, Dyads& ties);

  bool directed_;
  Batch forward_{}, backward_{}, both_{};
  std::array<Node, kBatch> from_{}, to_{};
};

}  // namespace netgof

#endif  // NETGOF_CORE_MODELS_DENSE_PREDICTOR_H_
