#ifndef NETGOF_CORE_MODELS_SBM_STATE_H_
#define NETGOF_CORE_MODELS_SBM_STATE_H_

#include <vector>

#include "core/mcmc/random.h"
#include "core/models/sbm/table.h"
#include "core/tasks/executor.h"

namespace netgof::sbm {

// What the moves of one chain share. Between moves, the tallies and the table
// agree with the labels and the evidence.
struct State {
  State(const SbmSpec& spec, const Graph& graph, const Marginal& marginal,
        Seed seed, Executor& executor)
      : spec(spec),
        graph(graph),
        n(graph.size()),
        k(spec.k),
        rng(seed),
        executor(executor),
        evidence(graph),
        labels(n),
        tallies(evidence, k),
        table(marginal, spec) {}
  State(const State&) = delete;
  State& operator=(const State&) = delete;

  // Leaves the table to the caller.
  void move(Node i, int block) {
    if (block == labels[i]) return;
    tallies.move(i, labels[i], block);
    labels[i] = static_cast<std::uint8_t>(block);
  }
  void recount() { table.count(tallies, labels); }
  void rebuild() {
    tallies.clear();
    for (Node i = 0; i < n; ++i) tallies.add(i, labels[i], 1);
    recount();
  }
  // Looks for an interrupt once in so many turns of a loop.
  void poll(std::size_t turn) {
    if (turn % 256 == 255) executor.advance(0);
  }

  const SbmSpec& spec;
  const Graph& graph;
  const Node n;
  const int k;
  Rng rng;
  Executor& executor;
  Evidence evidence;
  Labels labels;
  Tallies tallies;
  Table table;
};

// Turns logs into weights in place, the largest being 1, and returns their sum.
double exponentiate(std::vector<double>& logs);

// Logs of block proportions, drawn given the labels, up to a constant.
std::vector<double> draw_log_shares(State& state);

// Collapsed Gibbs updates of `count` nodes, from a random one onwards.
void collapsed_sweep(State& state, Node count);

}  // namespace netgof::sbm

#endif  // NETGOF_CORE_MODELS_SBM_STATE_H_
