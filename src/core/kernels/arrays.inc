// Kernels on plain arrays.

double dot(const float* x, const float* y, std::size_t count) {
  constexpr std::size_t kStride = 2 * kLanes;
  double total = 0;
  std::size_t at = 0;
  while (at + kStride <= count) {
    Floats even{};
    Floats odd{};
    const std::size_t end = std::min(count, at + 512);
    for (; at + kStride <= end; at += kStride) {
      even += load(x + at) * load(y + at);
      odd += load(x + at + kLanes) * load(y + at + kLanes);
    }
    total += sum(even + odd);
  }
  for (; at < count; ++at) total += x[at] * y[at];
  return total;
}

void add_scaled(float a, const float* x, float* y, std::size_t count) {
  for (std::size_t at = 0; at < count; at += kLanes) {
    add_to(y + at, a * load(x + at));
  }
}

void add_product(float a, const float* w, const float* x, float* y,
                 std::size_t count) {
  for (std::size_t at = 0; at < count; at += kLanes) {
    add_to(y + at, a * load(w + at) * load(x + at));
  }
}

void exp_each(float* x, std::size_t count) {
  for (std::size_t at = 0; at < count; at += kLanes) {
    store(x + at, exp(load(x + at)));
  }
}

void log_each(float* x, std::size_t count) {
  for (std::size_t at = 0; at < count; at += kLanes) {
    store(x + at, log(load(x + at)));
  }
}

int choose_block(const float* features, int count, const float* weights,
                 const float* base, int k, float uniform) {
  const std::size_t width = padded(k);
  std::array<float, 256> scores;
  for (std::size_t at = 0; at < width; at += kLanes) {
    Floats even = load(base + at);
    Floats odd{};
    const float* row = weights + at;
    int f = 0;
    for (; f + 1 < count; f += 2, row += 2 * width) {
      even += features[f] * load(row);
      odd += features[f + 1] * load(row + width);
    }
    if (f < count) even += features[f] * load(row);
    store(&scores[at], even + odd);
  }
  float top = scores[0];
  for (int r = 1; r < k; ++r) top = std::max(top, scores[r]);
  for (std::size_t at = 0; at < width; at += kLanes) {
    store(&scores[at], exp(load(&scores[at]) - top));
  }
  for (int r = 1; r < k; ++r) scores[r] += scores[r - 1];
  const float target = uniform * scores[k - 1];
  int block = 0;
  for (int r = 0; r + 1 < k; ++r) block += static_cast<int>(scores[r] < target);
  return block;
}
