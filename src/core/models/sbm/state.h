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
  State(const SbmSpec& model, const Graph& network, const Marginal& marginal,
        Seed seed, Executor& runner)
      : spec(model),
        graph(network),
        n(graph.size()),
        k(spec.k),
        rng(seed),
        executor(runner),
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
  void assign(const Labels& target) {
    for (Node i = 0; i < n; ++i) move(i, target[i]);
    recount();
  }
  void rebuild() {
    tallies.clear();
    for (Node i = 0; i < n; ++i) tallies.add(i, labels[i]);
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

// Gives `count` nodes, from `first` onwards, the block that `choose(node,
// logs)` returns. `logs` holds the node's collapsed conditional, up to a
// constant.
template <typename Choose>
void collapsed_scan(State& state, Node first, Node count, Choose choose) {
  const int k = state.k;
  std::vector<Cell> node(k);
  std::vector<double> logs(k);
  Node i = first;
  for (Node turn = 0; turn < count; ++turn, i = i + 1 < state.n ? i + 1 : 0) {
    state.poll(turn);
    const int own = state.labels[i];
    const Tallies::Row row = state.tallies.row(i, own);
    for (int l = 0; l < k; ++l) node[l] = row[l];
    state.table.remove(own, node.data());
    for (int r = 0; r < k; ++r) logs[r] = state.table.try_add(r, node.data());
    const int block = choose(i, logs);
    state.table.add(block, node.data());
    state.move(i, block);
  }
}

// Collapsed Gibbs updates of `count` nodes, from a random one onwards.
void collapsed_sweep(State& state, Node count);

}  // namespace netgof::sbm

#endif  // NETGOF_CORE_MODELS_SBM_STATE_H_
