#include "core/models/sbm/tallies.h"

#include <algorithm>

namespace netgof::sbm {
namespace {

// Calls `add` for each partner with `amount`, times its count if it has one.
template <typename Add>
void spread(NodeRange partners, const float* counts, float amount, Add add) {
  if (counts == nullptr) {
#pragma GCC unroll 4
    for (const Node j : partners) add(j, amount);
  } else {
    for (const Node j : partners) add(j, amount * *counts++);
  }
}

const float* counts_of(const std::vector<float>& counts, const Adjacency& ties,
                       Node i) {
  return counts.empty() ? nullptr : counts.data() + ties.offset(i);
}

}  // namespace

Evidence::Evidence(const Graph& network)
    : graph(&network),
      out(&network.out()),
      in(&network.in()),
      hidden_out(&network.hidden_out()),
      hidden_in(&network.hidden_in()),
      sender(network.size(), 1),
      receiver(network.size(), 1) {}

Tallies::Tallies(const Evidence& evidence, int k)
    : evidence_(&evidence),
      directed_(evidence.graph->directed()),
      n_(evidence.graph->size()),
      layer_(n_ * k),
      tallies_(layer_ * (directed_ ? 4 : 2)),
      senders_(k),
      receivers_(k),
      zeros_(k) {}

void Tallies::clear() {
  std::fill(tallies_.begin(), tallies_.end(), 0.0F);
  std::fill(senders_.begin(), senders_.end(), 0.0);
  std::fill(receivers_.begin(), receivers_.end(), 0.0);
}

// Visits each list of nodes whose tallies include node i, with the layer, the
// list's counts and the amount that i stands for.
template <typename Visit>
void Tallies::for_lists(Node i, double ties, double sender, double receiver,
                        Visit visit) const {
  const Evidence& e = *evidence_;
  const auto list = [&](std::size_t layer, const Adjacency& partners,
                        const float* counts, double amount) {
    if (amount == 0) return;
    visit(layer, partners[i], counts, static_cast<float>(amount));
  };
  const auto& in_counts = directed_ ? e.in_counts : e.out_counts;
  list(kOut, *e.in, counts_of(in_counts, *e.in, i), ties);
  list(kHiddenOut, *e.hidden_in, nullptr, receiver);
  if (!directed_) return;
  list(kIn, *e.out, counts_of(e.out_counts, *e.out, i), ties);
  if (e.mutual != nullptr) {
    list(kMutual, *e.mutual, nullptr, ties);
  } else {
    list(kHiddenIn, *e.hidden_out, nullptr, sender);
  }
}

void Tallies::add_totals(Node i, int block, double sender, double receiver) {
  senders_[block] += evidence_->sends(i) * sender;
  receivers_[block] += evidence_->receives(i) * receiver;
}

void Tallies::add_scaled(Node i, int block, double ties, double sender,
                         double receiver) {
  add_totals(i, block, sender, receiver);
  for_lists(i, ties, sender, receiver, [&](std::size_t layer, auto... list) {
    float* column = &tallies_[at(layer, block)];
    spread(list..., [=](Node j, float amount) { column[j] += amount; });
  });
}

void Tallies::add(Node i, int block) {
  add_scaled(i, block, 1, evidence_->sender[i], evidence_->receiver[i]);
}

void Tallies::reweigh(Node i, int block, double sender, double receiver) {
  add_scaled(i, block, 0, sender, receiver);
}

void Tallies::move(Node i, int from, int to) {
  const double sender = evidence_->sender[i];
  const double receiver = evidence_->receiver[i];
  add_totals(i, from, -sender, -receiver);
  add_totals(i, to, sender, receiver);
  for_lists(i, 1, sender, receiver, [&](std::size_t layer, auto... list) {
    float* source = &tallies_[at(layer, from)];
    float* target = &tallies_[at(layer, to)];
    spread(list..., [=](Node j, float amount) {
      source[j] -= amount;
      target[j] += amount;
    });
  });
}

}  // namespace netgof::sbm
