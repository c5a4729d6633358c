#include "core/streams.h"

#include <algorithm>

namespace simulator {
thread_local hipStreamCaptureMode capture_mode_of_thread = hipStreamCaptureModeGlobal;

namespace {
struct NullStream : Stream {};

template <class Predicate>
void refuse_during_captures(hipError_t status, Predicate applies_to) {
  bool is_refused = false;
  for (const auto& [handle, stream] : Streams::all())
    if (stream->captured.is_active() && applies_to(*stream->captured.capture))
      is_refused = stream->captured.capture->is_invalidated = true;
  require(!is_refused, status);
}
}  // namespace

void CapturePoint::depend_on(const std::vector<Node*>& further) {
  for (Node* node : further)
    if (std::count(nodes.begin(), nodes.end(), node) == 0) nodes.push_back(node);
}

std::vector<TaskPointer> Stream::predecessors() const {
  std::vector<TaskPointer> tasks{last};
  if (this == &global<NullStream>()) {
    for (const auto& [handle, stream] : Streams::all())
      if (!(stream->flags & hipStreamNonBlocking)) tasks.push_back(stream->last);
  } else if (!(flags & hipStreamNonBlocking)) {
    tasks.push_back(global<NullStream>().last);
  }
  return tasks;
}

void Stream::submit(const Operation& operation) {
  if (!captured.is_active()) {
    last = start(operation, predecessors());
    return;
  }
  require(!captured.capture->is_invalidated, hipErrorStreamCaptureInvalidated);
  captured.nodes = {captured.capture->graph->add(operation, captured.nodes)};
}

void Stream::submit(const TaskPointer& task) {
  require(!captured.is_active(), hipErrorStreamCaptureUnsupported);
  task->start_after(predecessors());
  last = task;
}

void Stream::synchronize() {
  if (captured.is_active()) {
    captured.capture->is_invalidated = true;
    throw Refusal{hipErrorStreamCaptureUnsupported};
  }
  for (const TaskPointer& task : this == &global<NullStream>() ? predecessors() : std::vector{last}) wait_for(task);
}

bool Stream::is_idle() const {
  const auto tasks = this == &global<NullStream>() ? predecessors() : std::vector{last};
  return std::all_of(tasks.begin(), tasks.end(), [](const TaskPointer& task) { return !task || task->is_done(); });
}

Stream& stream_of(hipStream_t handle) {
  const auto legacy = reinterpret_cast<hipStream_t>(1);
  if (handle == hipStreamPerThread || (!handle && hipify_default_stream_is_per_thread)) {
    thread_local hipStream_t own = nullptr;
    if (!Streams::all().count(own)) own = Streams::add(std::make_shared<Stream>());
    handle = own;
  }
  return !handle || handle == legacy ? global<NullStream>() : *Streams::at(handle);
}

void refuse_if_capture_forbids() {
  if (capture_mode_of_thread == hipStreamCaptureModeRelaxed) return;
  refuse_during_captures(hipErrorStreamCaptureUnsupported, [](const Capture& capture) {
    if (capture.mode == hipStreamCaptureModeRelaxed) return false;
    return capture.thread == std::this_thread::get_id() ||
           (capture.mode == hipStreamCaptureModeGlobal && capture_mode_of_thread == hipStreamCaptureModeGlobal);
  });
}

void refuse_during_any_capture(hipError_t status) {
  refuse_during_captures(status, [](const Capture&) { return true; });
}
}  // namespace simulator
