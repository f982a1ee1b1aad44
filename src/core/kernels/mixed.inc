// The mixed-membership model's kernels.

// `kK` is the number of blocks, or 0 to read it at run time.
template <int kK, bool kValued, bool kSloped>
double mixed_sweep(const MixedRow& row, float* own, float* others) {
  const std::size_t k = kK > 0 ? kK : row.k;
  const std::size_t width = row.width;
  const std::size_t count = row.count;
  const float* columns = row.others;
  const std::uint8_t* tie_bytes = row.ties;
  const std::uint8_t* seen_bytes = row.seen;
  constexpr std::size_t kRoom = kK > 0 ? kK : 255;
  // Not std::array, which would drop the vectors' attributes.
  Floats weights[kRoom];
  Floats slopes[kRoom];
#pragma GCC unroll 6
  for (std::size_t l = 0; l < k; ++l) {
    weights[l] = all(row.own[l]);
    slopes[l] = Floats{};
  }
  constexpr std::array<float, 8> kOrder{0, 1, 2, 3, 4, 5, 6, 7};
  Floats left = static_cast<float>(count) - load(kOrder.data());
  Floats total{};
  for (std::size_t at = 0; at < count; at += kLanes, left -= kLanes * 1.0F) {
    // The bounds keep the logarithm of either outcome finite.
    Floats p = all(1e-20F);
#pragma GCC unroll 6
    for (std::size_t l = 0; l < k; ++l) {
      p += weights[l] * load(columns + l * width + at);
    }
    const Floats seen = left > 0 ? load(seen_bytes + at) : Floats{};
    // The probability of the outcome seen, negated for a non-tie.
    const Floats signed_p =
        lesser(p, all(1 - 0x1p-24F)) + (load(tie_bytes + at) - 1);
    if (kValued) total += seen * log(greater(signed_p, -signed_p));
    if (!kSloped) continue;
    const Floats slope = seen * inverse<kValued>(signed_p);
#pragma GCC unroll 6
    for (std::size_t l = 0; l < k; ++l) {
      slopes[l] += slope * load(columns + l * width + at);
      add_to(others + l * width + at, slope * weights[l]);
    }
  }
  if (kSloped) {
#pragma GCC unroll 6
    for (std::size_t l = 0; l < k; ++l) own[l] = sum(slopes[l]);
  }
  return kValued ? sum(total) : 0;
}

template <bool kValued, bool kSloped, int kK = 6>
double mixed_by_size(const MixedRow& row, float* own, float* others) {
  if constexpr (kK > 0) {
    if (row.k != kK) {
      return mixed_by_size<kValued, kSloped, kK - 1>(row, own, others);
    }
  }
  return mixed_sweep<kK, kValued, kSloped>(row, own, others);
}

double mixed_gradient(const MixedRow& row, bool valued, float* own,
                      float* others) {
  return valued ? mixed_by_size<true, true>(row, own, others)
                : mixed_by_size<false, true>(row, own, others);
}

double mixed_row(const MixedRow& row) {
  return mixed_by_size<true, false>(row, nullptr, nullptr);
}

constexpr float kLeastSize = 1e-20F;

double simplex_shares(const SimplexRows& rows, const float* x, float* shares,
                      float* totals) {
  double value = 0;
  for (std::size_t i = 0; i < rows.width; i += kLanes) {
    Floats total{};
    Floats density{};
    for (int l = 0; l < rows.k; ++l) {
      const std::size_t at = l * rows.width + i;
      const Floats size = greater(load(x + at), -load(x + at)) + kLeastSize;
      const Floats log_size = log(size);
      const Floats part = exp(rows.power[l] * log_size);
      store(shares + at, part);
      total += part;
      density += rows.shape[l] * log_size;
    }
    const Floats unit = 1 / total;
    for (int l = 0; l < rows.k; ++l) {
      float* share = shares + l * rows.width + i;
      store(share, load(share) * unit);
    }
    store(totals + i, total);
    value += sum(density + rows.radial * log(total) - total);
  }
  return value;
}

void simplex_gradient(const SimplexRows& rows, const float* x,
                      const float* shares, const float* totals, float weight,
                      float* gradient) {
  for (std::size_t i = 0; i < rows.width; i += kLanes) {
    Floats common = rows.radial - load(totals + i);
    for (int l = 0; l < rows.k; ++l) {
      const std::size_t at = l * rows.width + i;
      common -= weight * load(shares + at) * load(gradient + at);
    }
    for (int l = 0; l < rows.k; ++l) {
      const std::size_t at = l * rows.width + i;
      const Floats slope = rows.power[l] * load(shares + at) *
                           (weight * load(gradient + at) + common);
      store(gradient + at,
            (slope + rows.shape[l]) / (load(x + at) + kLeastSize));
    }
  }
}
