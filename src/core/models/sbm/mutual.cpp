#include <cmath>
#include <iterator>

#include "core/models/sbm/family.h"
#include "core/models/sbm/scatter.h"

namespace netgof::sbm {
namespace {

// A pair's four outcomes have joint chances. Where only one dyad of a pair was
// seen, the other, its *blank*, is imputed, so that all moves see whole pairs.
class Mutual final : public Family {
 public:
  explicit Mutual(State& state)
      : Family(state, std::size_t{3} * state.k * state.k),
        graph_(state.graph),
        ties_(graph_.ties()),
        scatter_(state.n, state.k) {
    sort_unobserved();
    complete(ties_);
    Evidence& evidence = state.evidence;
    evidence.out = &out_;
    evidence.in = &in_;
    evidence.mutual = &mutual_;
    evidence.hidden_out = evidence.hidden_in = &hidden_;
  }

  void sweep() override {
    linear_sweep<4>(
        [](const Cell& cell) {
          const Outcomes pairs(cell);
          return std::array{pairs.none, pairs.out, pairs.in, pairs.both};
        },
        [&](int r, int l) { return logs(r, l); });
  }

  void update() override {
    for (int r = 0; r < state_.k; ++r) {
      for (int l = r; l < state_.k; ++l) draw_chances(r, l);
    }
    if (has_blanks_) refresh();
  }

  void refresh() override {
    if (has_blanks_) impute();
    state_.rebuild();
  }

  double log_lik() const override {
    double sum = 0;
    for (int r = 0; r < state_.k; ++r) {
      for (int l = 0; l < state_.k; ++l) {
        const Outcomes pairs(state_.table(r, l));
        const auto [none, out, in, both] = logs(r, l);
        sum += pairs.none * none + pairs.out * out + pairs.in * in +
               pairs.both * both;
      }
    }
    return sum / 2 - log_imputed_;
  }

  void write(float* values) const override {
    for (int r = 0; r < state_.k; ++r) {
      for (int l = 0; l < state_.k; ++l) {
        const double both = at(kBoth, r, l);
        values[index(0, r, l)] = static_cast<float>(at(kOnly, r, l) + both);
        values[index(1, r, l)] = static_cast<float>(both);
      }
    }
  }

 private:
  // kOnly at [r, l] is a tie from r to l that is not returned.
  static constexpr int kNone = 0, kOnly = 1, kBoth = 2;

  std::array<double, 4> logs(int r, int l) const {
    return {std::log(at(kNone, r, l)), std::log(at(kOnly, r, l)),
            std::log(at(kOnly, l, r)), std::log(at(kBoth, r, l))};
  }

  void draw_chances(int r, int l) {
    const OutcomePrior prior(state_.spec);
    const Outcomes pairs(state_.table(r, l));
    Rng& rng = state_.rng;
    const double share = l == r ? 0.5 : 1;
    const double none = rng.gamma(prior.none + share * pairs.none);
    const double both = rng.gamma(prior.both + share * pairs.both);
    const double out = share * rng.gamma(prior.one / share + pairs.out);
    const double in = l == r ? out : rng.gamma(prior.one + pairs.in);
    const double total = none + both + out + in;
    at(kNone, r, l) = at(kNone, l, r) = positive(none / total);
    at(kBoth, r, l) = at(kBoth, l, r) = positive(both / total);
    at(kOnly, r, l) = positive(out / total);
    at(kOnly, l, r) = positive(in / total);
  }

  void sort_unobserved() {
    Dyads hidden;
    for (Node i = 0; i < state_.n; ++i) {
      has_blanks_ = has_blanks_ || graph_.silent(i);
      for (const Node j : graph_.hidden_out()[i]) {
        if (graph_.observed(j, i)) {
          listed_blanks_.add(i, j);
        } else if (graph_.silent(j) || i < j) {
          hidden.add(i, j);
        }
      }
    }
    has_blanks_ = has_blanks_ || listed_blanks_.size() > 0;
    hidden_ = Adjacency(state_.n, hidden, Listing::kBoth);
    for (std::size_t t = 0; t < ties_.size(); ++t) {
      const Node i = ties_.to[t];
      const Node j = ties_.from[t];
      if (!graph_.observed(i, j)) replies_.add(i, j);
    }
  }

  void complete(const Dyads& ties) {
    out_ = Adjacency(state_.n, ties, Listing::kForward);
    in_ = Adjacency(state_.n, ties, Listing::kBackward);
    Dyads mutual;
    for (Node i = 0; i < state_.n; ++i) {
      std::set_intersection(out_[i].begin(), out_[i].end(), in_[i].begin(),
                            in_[i].end(), std::back_inserter(mutual.to));
      mutual.from.resize(mutual.to.size(), i);
    }
    mutual_ = Adjacency(state_.n, mutual, Listing::kForward);
  }

  // The blanks between each two blocks that face no tie.
  std::vector<double> count_unprompted() const {
    const Labels& labels = state_.labels;
    std::vector<double> counts(index(1, 0, 0), 0);
    std::vector<double> silent(state_.k, 0);
    std::vector<double> active(state_.k, 0);
    for (Node i = 0; i < state_.n; ++i) {
      ++(graph_.silent(i) ? silent : active)[labels[i]];
      if (!graph_.silent(i)) continue;
      for (const Node j : hidden_[i]) --counts[cell_of(i, j)];
    }
    for (int r = 0; r < state_.k; ++r) {
      for (int l = 0; l < state_.k; ++l) {
        counts[index(0, r, l)] += silent[r] * active[l];
      }
    }
    for (std::size_t t = 0; t < listed_blanks_.size(); ++t) {
      ++counts[cell_of(listed_blanks_.from[t], listed_blanks_.to[t])];
    }
    for (std::size_t t = 0; t < replies_.size(); ++t) {
      --counts[cell_of(replies_.from[t], replies_.to[t])];
    }
    return counts;
  }

  std::size_t cell_of(Node i, Node j) const {
    return index(0, state_.labels[i], state_.labels[j]);
  }

  // Blanks that face no tie can number n^2, so ties are scattered over all
  // dyads at their rate, and kept where they land on such a blank.
  void impute_unprompted(Dyads& ties) {
    const std::vector<double> counts = count_unprompted();
    std::vector<double> rates(counts.size());
    std::vector<double> log_odds(counts.size());
    for (std::size_t cell = 0; cell < counts.size(); ++cell) {
      const double none = parameters_[index(kNone, 0, 0) + cell];
      const double only = parameters_[index(kOnly, 0, 0) + cell];
      rates[cell] = counts[cell] > 0 ? std::log1p(only / none) : 0;
      log_odds[cell] = std::log(only) - std::log(none);
      log_imputed_ -= counts[cell] * rates[cell];
    }
    Dyads landed;
    scatter_({state_.labels.data(), rates.data(), true}, state_.rng, landed);
    for (std::size_t t = 0; t < landed.size(); ++t) {
      const Node i = landed.from[t];
      const Node j = landed.to[t];
      if (!graph_.observed(i, j) && graph_.observed(j, i) &&
          !graph_.tie(j, i)) {
        ties.add(i, j);
        log_imputed_ += log_odds[cell_of(i, j)];
      }
    }
  }

  void impute_replies(Dyads& ties) {
    for (std::size_t t = 0; t < replies_.size(); ++t) {
      const int r = state_.labels[replies_.from[t]];
      const int l = state_.labels[replies_.to[t]];
      const double both = at(kBoth, r, l);
      const double only = at(kOnly, l, r);
      const bool returned = state_.rng.uniform() * (both + only) < both;
      if (returned) ties.add(replies_.from[t], replies_.to[t]);
      log_imputed_ += std::log((returned ? both : only) / (both + only));
    }
  }

  void impute() {
    Dyads ties = ties_;
    log_imputed_ = 0;
    impute_unprompted(ties);
    impute_replies(ties);
    complete(ties);
  }

  const Graph& graph_;
  const Dyads ties_;
  // Blanks of nodes that are not silent, and blanks that face a tie.
  Dyads listed_blanks_, replies_;
  bool has_blanks_ = false;
  // The log chance of the imputed dyads given the observed ones.
  double log_imputed_ = 0;
  Adjacency out_, in_, mutual_, hidden_;
  Scatter scatter_;
};

}  // namespace

std::unique_ptr<Family> make_mutual(State& state) {
  return std::make_unique<Mutual>(state);
}

}  // namespace netgof::sbm
