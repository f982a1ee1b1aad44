#include "core/tasks/ppc.h"

#include <algorithm>
#include <string>

#include "convert.h"
#include "core/tasks/ppc_calibrate.h"
#include "runner.h"

namespace netgof {
namespace {

// The data and its replicates. In R, a source holds the `net` and either the
// `ties` of each replicate, or `spec`, `draws`, `nsim`, `seed` and `refit`
// (from 1, or 0 for the data).
class Source {
 public:
  Source(const Rcpp::List& source, const Rcpp::List& control)
      : graph_(as_graph(source["net"])),
        slots_(Rcpp::as<std::size_t>(control["threads"])) {
    if (source.containsElementNamed("ties")) {
      const Rcpp::List networks = source["ties"];
      for (SEXP ties : networks)
        given_.push_back(as_dyads(ties, graph_.size()));
      return;
    }
    model_ = as_model(source["spec"], graph_);
    draws_ = as_draws(source["draws"], *model_, graph_);
    nsim_ = Rcpp::as<std::size_t>(source["nsim"]);
    seeds_ = {as_seed(source["seed"])};
    refit_ = Rcpp::as<std::size_t>(source["refit"]);
  }

  const Model& model() const { return *model_; }
  std::size_t nsim() const { return nsim_; }
  CheckSeeds seeds() const { return seeds_; }

  // Call it once: it hands over the given networks.
  std::unique_ptr<Replicates> replicates() {
    if (!model_) {
      return std::make_unique<GivenReplicates>(graph_, std::move(given_));
    }
    return simulated(nsim_, refit_ == 0 ? seeds_.replicates()
                                        : seeds_.replicates(refit_ - 1));
  }
  std::unique_ptr<Replicates> stand_ins(std::size_t count) const {
    return simulated(count, seeds_.stand_ins());
  }

 private:
  std::unique_ptr<Replicates> simulated(std::size_t count, Seed seed) const {
    return std::make_unique<PosteriorReplicates>(graph_, *model_, draws_, count,
                                                 seed, slots_);
  }

  Graph graph_;
  std::size_t slots_;
  std::vector<Dyads> given_;
  std::unique_ptr<Model> model_;
  std::vector<Draw> draws_;
  std::size_t nsim_ = 0;
  std::size_t refit_ = 0;
  CheckSeeds seeds_{};
};

std::vector<Statistic> as_statistics(const std::vector<std::string>& names) {
  std::vector<Statistic> statistics(names.size());
  std::transform(names.begin(), names.end(), statistics.begin(),
                 find_statistic);
  return statistics;
}

template <typename Item, typename Wrap>
Rcpp::List wrap_each(const std::vector<Item>& items, const Wrap& wrap) {
  Rcpp::List list(items.size());
  R_xlen_t next = 0;
  for (const Item& item : items) list[next++] = wrap(item);
  return list;
}

Rcpp::List wrap_table(const Table& table) {
  const Curves curves = table.curves();
  const Rcpp::NumericMatrix values(static_cast<int>(curves.networks),
                                   static_cast<int>(curves.bins),
                                   curves.values);
  return Rcpp::List::create(Rcpp::Named("bins") = table.bins,
                            Rcpp::Named("values") = values);
}

Rcpp::List wrap_refit(const std::unique_ptr<Refit>& refit) {
  return Rcpp::List::create(
      Rcpp::Named("ties") = wrap_dyads(refit->graph().ties()),
      Rcpp::Named("draws") = wrap_draws(refit->store()),
      Rcpp::Named("converged") = refit->converged());
}

}  // namespace
}  // namespace netgof

// For each statistic, its `bins` and a matrix of their `values` whose first row
// is the data's.
// [[Rcpp::export(rng = false)]]
Rcpp::List statistics_cpp(const Rcpp::List& source,
                          const std::vector<std::string>& names,
                          const Rcpp::List& control) {
  using namespace netgof;
  Source input(source, control);
  std::vector<Table> tables;
  run_job(control, [&](Executor& executor) {
    tables =
        count_statistics(*input.replicates(), as_statistics(names), executor);
  });
  return wrap_each(tables, wrap_table);
}

// The sorted ties of the replicates with these numbers, which start at 1.
// [[Rcpp::export(rng = false)]]
Rcpp::List replicates_cpp(const Rcpp::List& source,
                          const std::vector<int>& numbers,
                          const Rcpp::List& control) {
  using namespace netgof;
  Source input(source, control);
  std::vector<Dyads> networks(numbers.size());
  run_job(control, [&](Executor& executor) {
    const auto replicates = input.replicates();
    const Graph& data = replicates->data();
    executor.for_each(numbers.size(), [&](std::size_t index, std::size_t slot) {
      Dyads ties;
      replicates->get(numbers[index] - 1, slot, ties);
      networks[index] = data.with_ties(ties).ties();
      executor.advance(0);
    });
  });
  return wrap_each(networks, wrap_dyads);
}

// The `p_values` of `verdict()`, and each table's band at its level.
// [[Rcpp::export(rng = false)]]
Rcpp::List envelope_cpp(const Rcpp::List& tables,
                        const std::vector<double>& levels,
                        const Rcpp::List& control) {
  using namespace netgof;
  std::vector<Curves> curves;
  for (SEXP table : tables) {
    curves.push_back({REAL(table), static_cast<std::size_t>(Rf_nrows(table)),
                      static_cast<std::size_t>(Rf_ncols(table))});
  }
  std::vector<Band> bands(curves.size());
  std::vector<double> observed;
  run_job(control, [&](Executor& executor) {
    std::vector<std::vector<double>> p_values(curves.size());
    executor.for_each(curves.size(), [&](std::size_t s, std::size_t /*slot*/) {
      p_values[s] = envelope_p_values(curves[s], executor);
      bands[s] = envelope_band(curves[s], p_values[s], levels[s]);
    });
    observed = verdict(p_values, executor);
  });
  const auto wrap_band = [](const Band& band) {
    return Rcpp::List::create(Rcpp::Named("lower") = band.lower,
                              Rcpp::Named("upper") = band.upper);
  };
  return Rcpp::List::create(Rcpp::Named("p_values") = observed,
                            Rcpp::Named("bands") = wrap_each(bands, wrap_band));
}

// For each refit, its `p_values` and whether it `converged`.
// [[Rcpp::export(rng = false)]]
Rcpp::List calibrate_cpp(const Rcpp::List& source,
                         const std::vector<std::string>& names, int refits,
                         const Rcpp::List& control) {
  using namespace netgof;
  const Source input(source, control);
  std::vector<NullVerdict> verdicts;
  run_job(control, [&](Executor& executor) {
    verdicts =
        calibrate(input.model(), *input.stand_ins(refits), as_statistics(names),
                  input.nsim(), input.seeds(), executor);
  });
  return wrap_each(verdicts, [](const NullVerdict& verdict) {
    return Rcpp::List::create(Rcpp::Named("p_values") = verdict.p_values,
                              Rcpp::Named("converged") = verdict.converged);
  });
}

// Some of the refits that `calibrate_cpp()` makes, for statistics written in R.
// [[Rcpp::export(rng = false)]]
Rcpp::List refits_cpp(const Rcpp::List& source, const std::vector<int>& numbers,
                      int refits, const Rcpp::List& control) {
  using namespace netgof;
  const Source input(source, control);
  std::vector<std::unique_ptr<Refit>> done(numbers.size());
  run_job(control, [&](Executor& executor) {
    const auto stand_ins = input.stand_ins(refits);
    executor.for_each(numbers.size(), [&](std::size_t index, std::size_t slot) {
      done[index] =
          std::make_unique<Refit>(input.model(), *stand_ins, numbers[index] - 1,
                                  slot, input.seeds(), executor);
    });
  });
  return wrap_each(done, wrap_refit);
}
