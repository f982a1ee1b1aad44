#ifndef NETGOF_RUNNER_H_
#define NETGOF_RUNNER_H_

#include <functional>

#include "core/tasks/executor.h"

struct SEXPREC;

namespace netgof {

// Runs `job` away from the main thread, which polls for interrupts and draws
// progress. `control` comes from `job_control()` in R. The job must not touch
// R, though it may use the memory of R vectors that the caller holds. When
// this returns or throws, no thread is at work.
void run_job(SEXPREC* control, const std::function<void(Executor&)>& job);

}  // namespace netgof

#endif  // NETGOF_RUNNER_H_
