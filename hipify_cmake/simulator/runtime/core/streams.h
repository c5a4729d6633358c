// Streams, events, and the capture of streams into a graph.
#pragma once

#include <thread>

#include "core/graph.h"

namespace simulator {
struct Stream;

struct Capture {
  std::shared_ptr<Graph> graph;
  Stream* origin;
  hipStreamCaptureMode mode;
  unsigned long long id;
  std::thread::id thread = std::this_thread::get_id();
  bool is_invalidated = false, has_ended = false;
};

// A point in a capture: the nodes that the next one depends on.
struct CapturePoint {
  bool is_active() const { return capture && !capture->has_ended; }
  void depend_on(const std::vector<Node*>& further);

  std::shared_ptr<Capture> capture;
  std::vector<Node*> nodes;
};

inline unsigned long long streams_made = 0;

struct Stream {
  // What the stream's next task must wait for. The null stream and the blocking streams wait for each other.
  std::vector<TaskPointer> predecessors() const;
  // Starts or captures the operation.
  void submit(const Operation& operation);
  // For work that no graph can hold.
  void submit(const TaskPointer& task);
  void synchronize();
  bool is_idle() const;

  unsigned flags = hipStreamDefault;
  int priority = 0;
  TaskPointer last;
  CapturePoint captured;
  const unsigned long long id = ++streams_made;
};

struct Event {
  unsigned flags;
  TaskPointer task;  // Null until the event is recorded.
  CapturePoint captured;
};

using Streams = Handles<Stream, hipStream_t, hipErrorContextIsDestroyed>;
using Events = Handles<Event, hipEvent_t, hipErrorInvalidHandle>;

// Also takes the handles of the null stream and of the thread's own.
Stream& stream_of(hipStream_t handle);

extern thread_local hipStreamCaptureMode capture_mode_of_thread;
// For a call such as hipMalloc, which the modes of capture decide on.
void refuse_if_capture_forbids();
// For a call that waits for the null stream. HIP refuses it during any capture.
void refuse_during_any_capture(hipError_t status);
}  // namespace simulator
