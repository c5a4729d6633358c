#include "core/tasks.h"

#include <signal.h>
#include <unistd.h>

#include <condition_variable>
#include <deque>
#include <map>
#include <thread>

#include "core/calls.h"
#include "device/faults.h"

namespace simulator {
namespace {
struct Scheduler {
  std::deque<TaskPointer> ready;
  std::condition_variable_any task_is_ready, task_is_done;
  std::map<const Task*, TaskPointer> unfinished;
  int waiting_hosts = 0, running_host_functions = 0;
  pid_t process = 0;  // In which the GPU's thread runs.
};

thread_local bool is_in_host_function = false;

double thread_seconds() {
  timespec time;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return time.tv_sec + time.tv_nsec / 1e9;
}

// Counts the CPU time in which every task only waited, so that a busy machine causes no false report.
class DeadlockWatch {
 public:
  void note_progress() { stalled_since_ = 0; }

  void note_stall(const Task& task) {
    const Scheduler& scheduler = global<Scheduler>();
    if (stalled_since_ == 0) stalled_since_ = thread_seconds();
    // A host that is not waiting itself may yet write what the kernel waits for.
    const bool is_host_waiting = scheduler.waiting_hosts && !scheduler.running_host_functions;
    const double limit = is_host_waiting ? patience_ : 4 * patience_;
    if (thread_seconds() - stalled_since_ > limit)
      stop(
          formatted("deadlock: %s\nNothing has changed for %g seconds. If the wait is meant to be longer, set "
                    "HIPIFY_SIMULATE_PATIENCE to the seconds that it may take.",
                    task.what_it_waits_for().c_str(), limit));
  }

 private:
  static double configured_patience() {
    const char* text = getenv("HIPIFY_SIMULATE_PATIENCE");
    if (!text || !*text) return 5;
    char* end;
    const double seconds = strtod(text, &end);
    if (*end || !(seconds > 0))
      stop(formatted("HIPIFY_SIMULATE_PATIENCE is '%s'. Set it to a number of seconds.", text));
    return seconds;
  }

  const double patience_ = configured_patience();
  double stalled_since_ = 0;
};

void run_tasks() {
  report_faults_of_this_thread();
  Scheduler& scheduler = global<Scheduler>();
  DeadlockWatch watch;
  std::unique_lock<std::mutex> lock(state_lock());
  for (;;) {
    scheduler.task_is_ready.wait(lock, [&] { return !scheduler.ready.empty() && gpu_error == hipSuccess; });
    const TaskPointer task = std::move(scheduler.ready.front());
    scheduler.ready.pop_front();
    lock.unlock();
    const Progress progress = task->advance();
    lock.lock();
    progress == Progress::stalled ? watch.note_stall(*task) : watch.note_progress();
    if (progress == Progress::finished) task->finish();
    if (progress == Progress::moved || progress == Progress::stalled) scheduler.ready.push_back(task);
  }
}

class Action : public Task {
 public:
  explicit Action(std::function<void()> action) : action_(std::move(action)) {}

  Progress advance() override {
    std::exchange(action_, nullptr)();
    return Progress::finished;
  }

 private:
  std::function<void()> action_;
};

class HostFunction : public Task {
 public:
  explicit HostFunction(std::function<void()> function) : function_(std::move(function)) {}

  Progress advance() override {
    std::lock_guard<std::mutex> guard(state_lock());
    ++global<Scheduler>().running_host_functions;
    std::thread([this, keep_alive = shared_from_this()] {
      is_in_host_function = true;
      function_();
      std::lock_guard<std::mutex> guard(state_lock());
      --global<Scheduler>().running_host_functions;
      finish();
    }).detach();
    return Progress::elsewhere;
  }

 private:
  std::function<void()> function_;
};
}  // namespace

void Task::start_after(const std::vector<TaskPointer>& predecessors) {
  Scheduler& scheduler = global<Scheduler>();
  if (!scheduler.process) {
    scheduler.process = getpid();
    std::thread(run_tasks).detach();
  }
  if (scheduler.process != getpid()) stop("a process that was forked after HIP was used cannot use the GPU.");
  scheduler.unfinished[this] = shared_from_this();
  for (const TaskPointer& predecessor : predecessors) {
    if (!predecessor || predecessor->is_done()) continue;
    predecessor->successors_.push_back(shared_from_this());
    ++unfinished_predecessors_;
  }
  predecessor_finished();
}

void Task::predecessor_finished() {
  if (--unfinished_predecessors_ > 0) return;
  global<Scheduler>().ready.push_back(shared_from_this());
  global<Scheduler>().task_is_ready.notify_one();
}

void Task::finish() {
  finish_time_ = nanoseconds_now();
  for (const TaskPointer& successor : std::exchange(successors_, {})) successor->predecessor_finished();
  global<Scheduler>().unfinished.erase(this);
  global<Scheduler>().task_is_done.notify_all();
}

TaskPointer task_doing(std::function<void()> action) { return std::make_shared<Action>(std::move(action)); }

TaskPointer task_calling_host(std::function<void()> function) {
  return std::make_shared<HostFunction>(std::move(function));
}

void wait_for(TaskPointer task) {
  if (!task || task->is_done()) return;
  if (is_in_host_function)
    stop("deadlock: a function that a stream called on the host waits for the GPU. It must not call HIP.");
  Scheduler& scheduler = global<Scheduler>();
  ++scheduler.waiting_hosts;
  scheduler.task_is_done.wait(state_lock(), [&] { return task->is_done() || gpu_error != hipSuccess; });
  --scheduler.waiting_hosts;
}

void wait_for_all_tasks() {
  std::vector<TaskPointer> tasks;
  for (const auto& [address, task] : global<Scheduler>().unfinished) tasks.push_back(task);
  for (const TaskPointer& task : tasks) wait_for(task);
}

void wait_at_exit() {
  if (global<Scheduler>().process != getpid() || is_in_host_function) return;
  std::lock_guard<std::mutex> guard(state_lock());
  wait_for_all_tasks();
}
}  // namespace simulator
