#ifndef NETGOF_CORE_TASKS_PPC_H_
#define NETGOF_CORE_TASKS_PPC_H_

#include <memory>
#include <utility>
#include <vector>

#include "core/models/model.h"
#include "core/stats/envelope.h"
#include "core/stats/statistics.h"

namespace netgof {

// Networks to set beside the data, seen through the data's mask.
class Replicates {
 public:
  virtual ~Replicates() = default;
  virtual std::size_t size() const = 0;
  const Graph& data() const { return data_; }
  // Depends on `index` alone. Calls that overlap need different slots.
  void get(std::size_t index, std::size_t slot, Dyads& ties);

 protected:
  explicit Replicates(const Graph& data) : data_(data) {}

 private:
  virtual void complete(std::size_t index, std::size_t slot, Dyads& ties) = 0;

  const Graph& data_;
};

class GivenReplicates final : public Replicates {
 public:
  GivenReplicates(const Graph& data, std::vector<Dyads> networks)
      : Replicates(data), networks_(std::move(networks)) {}

  std::size_t size() const override { return networks_.size(); }

 private:
  void complete(std::size_t index, std::size_t /*slot*/, Dyads& ties) override {
    ties = networks_[index];
  }

  std::vector<Dyads> networks_;
};

// Each is simulated from one of `draws`, taken at even steps.
class PosteriorReplicates final : public Replicates {
 public:
  PosteriorReplicates(const Graph& data, const Model& model,
                      std::vector<Draw> draws, std::size_t count, Seed seed,
                      std::size_t slots);

  std::size_t size() const override { return count_; }

 private:
  void complete(std::size_t index, std::size_t slot, Dyads& ties) override;

  std::vector<Draw> draws_;
  std::size_t count_;
  Seed seed_;
  std::vector<std::unique_ptr<Predictor>> predictors_;
};

// One statistic of the data and then of each replicate, in bin 0 and in the
// bins that some network fills.
struct Table {
  std::vector<Node> bins;
  std::vector<double> values;

  Curves curves() const {
    return {values.data(), values.size() / bins.size(), bins.size()};
  }
};

std::vector<Table> count_statistics(Replicates& replicates,
                                    const std::vector<Statistic>& statistics,
                                    Executor& executor);

}  // namespace netgof

#endif  // NETGOF_CORE_TASKS_PPC_H_
