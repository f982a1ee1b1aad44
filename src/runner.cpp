#include "runner.h"

#include <Rcpp/Lightest>
// RcppParallel must follow Rcpp.
#include <RcppParallel.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <mutex>

#ifndef _WIN32
#include <unistd.h>
#endif

namespace netgof {
namespace {

#ifdef _WIN32
bool forked() { return false; }
#else
const pid_t kLoadingProcess = getpid();
bool forked() { return getpid() != kLoadingProcess; }
#endif

class SlotWorker final : public RcppParallel::Worker {
 public:
  explicit SlotWorker(std::function<void(std::size_t)> run)
      : run_(std::move(run)) {}

  void operator()(std::size_t begin, std::size_t end) override {
    for (std::size_t slot = begin; slot < end; ++slot) run_(slot);
  }

 private:
  std::function<void(std::size_t)> run_;
};

// RcppParallel's tinythread backend ignores the number of threads and drops
// exceptions, so `parallelFor` only opens slots, which share out the tasks.
class ThreadExecutor final : public Executor {
 public:
  // TBB's pool does not survive a fork.
  explicit ThreadExecutor(std::size_t threads)
      : threads_(forked() ? 1 : threads) {}

  std::size_t threads() const override { return threads_; }

  void for_each(std::size_t count, const Task& task) override {
    std::atomic<std::size_t> next{0};
    SlotWorker worker([&](std::size_t slot) {
      try {
        for (std::size_t index = next++; index < count; index = next++) {
          advance(0);
          task(index, slot);
        }
      } catch (...) {
        fail(std::current_exception());
      }
    });
    const std::size_t slots = std::min(threads_, count);
    if (slots <= 1) {
      worker(0, 1);
    } else {
      RcppParallel::parallelFor(0, slots, worker, 1, static_cast<int>(slots));
    }
    if (failure_) std::rethrow_exception(failure_);
  }

  void plan(double work) override { add(planned_, work); }

  void advance(double work) override {
    if (stopped_.load(std::memory_order_relaxed)) throw Interrupted();
    if (work != 0) add(done_, work);
  }

  double share() const {
    return planned_ > 0 ? std::min(1.0, done_ / planned_) : 0;
  }
  void stop() { stopped_ = true; }

 private:
  static void add(std::atomic<double>& total, double amount) {
    double seen = total.load();
    while (!total.compare_exchange_weak(seen, seen + amount)) {
    }
  }

  void fail(const std::exception_ptr& error) {
    const std::lock_guard<std::mutex> lock(mutex_);
    if (!failure_) failure_ = error;
    stop();
  }

  std::size_t threads_;
  std::atomic<bool> stopped_{false};
  std::atomic<double> planned_{0};
  std::atomic<double> done_{0};
  std::mutex mutex_;
  std::exception_ptr failure_;
};

}  // namespace

void run_job(SEXP control, const std::function<void(Executor&)>& job) {
  const Rcpp::List settings(control);
  const Rcpp::Function report = settings["report"];
  ThreadExecutor executor(std::max(1, Rcpp::as<int>(settings["threads"])));
  std::future<void> result =
      std::async(std::launch::async, [&] { job(executor); });
  try {
    while (result.wait_for(std::chrono::milliseconds(100)) !=
           std::future_status::ready) {
      Rcpp::checkUserInterrupt();
      report(executor.share());
    }
  } catch (...) {
    executor.stop();
    result.wait();
    throw;
  }
  result.get();
}

}  // namespace netgof
