#ifndef NETGOF_CORE_TASKS_EXECUTOR_H_
#define NETGOF_CORE_TASKS_EXECUTOR_H_

#include <cstddef>
#include <exception>
#include <functional>

namespace netgof {

struct Interrupted : std::exception {};

// Threads, progress and interrupts, as they are handed to the core.
class Executor {
 public:
  // `slot`, below `threads()`, is unique among the tasks running at one time:
  // it may choose scratch space, but must not change a result.
  using Task = std::function<void(std::size_t index, std::size_t slot)>;

  virtual ~Executor() = default;
  virtual std::size_t threads() const = 0;
  // Runs tasks 0 to count - 1, starting them in order, and rethrows the first
  // exception. Inside a task, use a SerialExecutor.
  virtual void for_each(std::size_t count, const Task& task) = 0;
  // Adds to the work expected, in any unit that `advance` shares.
  virtual void plan(double work) = 0;
  // Reports work done, and throws Interrupted if the job must stop. Call it,
  // with 0 if need be, at least every tenth of a second. Thread-safe.
  virtual void advance(double work) = 0;
};

// Runs nested work on the calling thread. It passes on interrupts but not
// progress, which the outer task reports.
class SerialExecutor final : public Executor {
 public:
  explicit SerialExecutor(Executor& outer) : outer_(outer) {}

  std::size_t threads() const override { return 1; }
  void for_each(std::size_t count, const Task& task) override {
    for (std::size_t index = 0; index < count; ++index) task(index, 0);
  }
  void plan(double /*work*/) override {}
  void advance(double /*work*/) override { outer_.advance(0); }

 private:
  Executor& outer_;
};

}  // namespace netgof

#endif  // NETGOF_CORE_TASKS_EXECUTOR_H_
