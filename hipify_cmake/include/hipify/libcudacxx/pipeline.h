// cuda::pipeline: a ring of stages, each with a barrier for "filled" and one for "free again".
#ifndef HIPIFY_LIBCUDACXX_PIPELINE_H
#define HIPIFY_LIBCUDACXX_PIPELINE_H

#include <hipify/libcudacxx/barrier.h>

namespace hipify {
template <::cuda::thread_scope Scope>
struct PipelineStage {
  ::cuda::barrier<Scope> filled, freed;
};

// A thread's place in the ring, and the parity of the phase that it will wait for there.
struct RingPlace {
  unsigned stage;
  bool parity;

  HIPIFY_HOST_DEVICE void advance(unsigned stages) {
    if (++stage == stages) *this = {0, !parity};
  }
};
}  // namespace hipify

namespace cuda {
enum class pipeline_role { producer, consumer };

template <thread_scope Scope, uint8_t Stages>
class pipeline_shared_state {
 public:
  pipeline_shared_state() = default;
  pipeline_shared_state(const pipeline_shared_state&) = delete;
  pipeline_shared_state& operator=(const pipeline_shared_state&) = delete;

  ::hipify::PipelineStage<Scope> hipify_stages[Stages];
  unsigned hipify_users;
};

template <thread_scope Scope>
class pipeline {
 public:
  // All threads of the group make theirs together.
  template <class Group, uint8_t Stages>
  HIPIFY_HOST_DEVICE pipeline(const Group& group, pipeline_shared_state<Scope, Stages>* state, size_t producers,
                              size_t consumers)
      : stages_(state->hipify_stages), users_(&state->hipify_users), count_(Stages) {
    if (group.thread_rank() == 0) {
      for (auto& stage : state->hipify_stages) {
        init(&stage.filled, producers);
        init(&stage.freed, consumers);
      }
      *users_ = group.size();
    }
    group.sync();
  }
  HIPIFY_HOST_DEVICE pipeline(pipeline&& other)
      : stages_(other.stages_),
        users_(std::exchange(other.users_, nullptr)),
        count_(other.count_),
        head_(other.head_),
        tail_(other.tail_) {}
  HIPIFY_HOST_DEVICE ~pipeline() { quit(); }

  HIPIFY_HOST_DEVICE void producer_acquire() { stages_[head_.stage].freed.wait_parity(head_.parity); }
  HIPIFY_HOST_DEVICE void producer_commit() {
    stages_[head_.stage].filled.arrive();
    head_.advance(count_);
  }

  HIPIFY_HOST_DEVICE void consumer_wait() { stages_[tail_.stage].filled.wait_parity(tail_.parity); }
  template <class Duration>
  HIPIFY_HOST_DEVICE bool consumer_wait_for(const Duration& time) {
    return stages_[tail_.stage].filled.try_wait_parity_for(tail_.parity, time);
  }
  template <class TimePoint>
  HIPIFY_HOST_DEVICE bool consumer_wait_until(const TimePoint& end) {
    return stages_[tail_.stage].filled.try_wait_parity_until(tail_.parity, end);
  }
  HIPIFY_HOST_DEVICE void consumer_release() {
    stages_[tail_.stage].freed.arrive();
    tail_.advance(count_);
  }

  // Whether this thread was the last to leave.
  HIPIFY_HOST_DEVICE bool quit() {
    return users_ && atomic_ref<unsigned, Scope>(*std::exchange(users_, nullptr)).fetch_sub(1) == 1;
  }

 private:
  ::hipify::PipelineStage<Scope>* stages_;
  unsigned* users_;
  unsigned count_;
  // A new barrier counts as past a phase of odd parity, so every stage begins free.
  ::hipify::RingPlace head_{0, true}, tail_{0, false};
};

// One thread has nobody to wait for, and its copies are done already.
template <>
class pipeline<thread_scope_thread> {
 public:
  pipeline() = default;
  pipeline(pipeline&&) = default;

  HIPIFY_HOST_DEVICE void producer_acquire() {}
  HIPIFY_HOST_DEVICE void producer_commit() {}
  HIPIFY_HOST_DEVICE void consumer_wait() {}
  template <class Duration>
  HIPIFY_HOST_DEVICE bool consumer_wait_for(const Duration&) {
    return true;
  }
  template <class TimePoint>
  HIPIFY_HOST_DEVICE bool consumer_wait_until(const TimePoint&) {
    return true;
  }
  HIPIFY_HOST_DEVICE void consumer_release() {}
  HIPIFY_HOST_DEVICE bool quit() { return true; }
};

HIPIFY_HOST_DEVICE pipeline<thread_scope_thread> make_pipeline() { return {}; }

template <uint8_t Prior>
HIPIFY_HOST_DEVICE void pipeline_consumer_wait_prior(pipeline<thread_scope_thread>&) {}

// This holds the barrier until the thread's copies are done, and is no arrival.
template <thread_scope Scope>
HIPIFY_HOST_DEVICE void pipeline_producer_commit(pipeline<thread_scope_thread>&, barrier<Scope>&) {}

template <class Group, thread_scope Scope, uint8_t Stages>
HIPIFY_HOST_DEVICE pipeline<Scope> make_pipeline(const Group& group, pipeline_shared_state<Scope, Stages>* state) {
  return pipeline<Scope>(group, state, group.size(), group.size());
}

template <class Group, thread_scope Scope, uint8_t Stages>
HIPIFY_HOST_DEVICE pipeline<Scope> make_pipeline(const Group& group, pipeline_shared_state<Scope, Stages>* state,
                                                 size_t producers) {
  return pipeline<Scope>(group, state, producers, group.size() - producers);
}

template <class Group, thread_scope Scope, uint8_t Stages>
HIPIFY_HOST_DEVICE pipeline<Scope> make_pipeline(const Group& group, pipeline_shared_state<Scope, Stages>* state,
                                                 pipeline_role role) {
  // Only the first thread needs the count, and it reads that before it gives the word its lasting meaning.
  atomic_ref<unsigned, Scope> producers(state->hipify_users);
  if (group.thread_rank() == 0) producers = 0;
  group.sync();
  if (role == pipeline_role::producer) ++producers;
  group.sync();
  return make_pipeline(group, state, size_t{producers.load()});
}
}  // namespace cuda

#endif
