// The GPU's work. One thread takes turns among the tasks whose predecessors are done, so work in different
// streams is interleaved, and the host runs on meanwhile. All of this needs the state's lock.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "core/common.h"

namespace simulator {
enum class Progress {
  finished,
  moved,
  stalled,    // It only waited for memory to change.
  elsewhere,  // Another thread will call `finish`.
};

class Task : public std::enable_shared_from_this<Task> {
 public:
  virtual ~Task() = default;
  // Does a short piece of the work, without the lock. By default there is none.
  virtual Progress advance() { return Progress::finished; }
  // For a task that has stalled for good.
  virtual std::string what_it_waits_for() const { return ""; }

  bool is_done() const { return finish_time_ != 0; }
  uint64_t finish_time() const { return finish_time_; }
  // Null stands for a task that is done.
  void start_after(const std::vector<std::shared_ptr<Task>>& predecessors);
  void finish();

 private:
  void predecessor_finished();

  int unfinished_predecessors_ = 1;
  std::vector<std::shared_ptr<Task>> successors_;
  uint64_t finish_time_ = 0;
};
using TaskPointer = std::shared_ptr<Task>;

// Runs the action on the GPU's thread.
TaskPointer task_doing(std::function<void()> action);
// Runs the program's function on a thread of its own, since it may block.
TaskPointer task_calling_host(std::function<void()> function);

// These give up the lock meanwhile.
void wait_for(TaskPointer task);
void wait_for_all_tasks();
// Takes the lock itself.
void wait_at_exit();
}  // namespace simulator
