// Streams and events.
#include <algorithm>

#include "core/regions.h"
#include "core/streams.h"

namespace simulator {
namespace {
constexpr int kLowestPriority = 1, kHighestPriority = -1;

template <class T>
class ValueWait : public Task {
 public:
  ValueWait(const void* address, T value, unsigned condition, T mask)
      : place_(reinterpret_cast<const T*>(host_address(address))), value_(value), mask_(mask), condition_(condition) {
    require(region_around(address) && condition <= hipStreamWaitValueNor);
  }

  Progress advance() override {
    const T found = *place_ & mask_;
    // In the order of hipStreamWaitValueGte, Eq, And and Nor.
    const bool is_met[] = {found >= value_, found == value_, (found & value_) != 0, (~(found | value_) & mask_) != 0};
    return is_met[condition_] ? Progress::finished : Progress::stalled;
  }

  std::string what_it_waits_for() const override {
    return formatted("a stream waits for a value at %p that nothing writes.", place_);
  }

 private:
  const volatile T* place_;
  T value_, mask_;
  unsigned condition_;
};

template <class T>
hipError_t write_value(hipStream_t stream, void* address, T value) {
  return call([&] {
    require(region_around(address));
    stream_of(stream).submit(
        task_doing([=] { __atomic_store_n(reinterpret_cast<T*>(host_address(address)), value, __ATOMIC_SEQ_CST); }));
  });
}

Event& uncaptured_event(hipEvent_t handle) {
  Event& event = *Events::at(handle);
  if (event.captured.is_active()) {
    event.captured.capture->is_invalidated = true;
    throw Refusal{hipErrorCapturedEvent};
  }
  return event;
}
}  // namespace

EXPORT hipError_t hipStreamCreateWithPriority(hipStream_t* stream, unsigned flags, int priority) {
  return call([&] {
    require(stream && (flags == hipStreamDefault || flags == hipStreamNonBlocking));
    *stream =
        Streams::add(std::make_shared<Stream>(Stream{flags, std::clamp(priority, kHighestPriority, kLowestPriority)}));
  });
}

EXPORT hipError_t hipStreamCreateWithFlags(hipStream_t* stream, unsigned flags) {
  return hipStreamCreateWithPriority(stream, flags, 0);
}
EXPORT hipError_t hipStreamCreate(hipStream_t* stream) { return hipStreamCreateWithFlags(stream, hipStreamDefault); }

EXPORT hipError_t hipStreamDestroy(hipStream_t handle) {
  return call([&] {
    require(handle && handle != hipStreamPerThread, hipErrorInvalidHandle);
    const auto stream = Streams::at(handle);
    if (stream->captured.is_active() && stream->captured.capture->origin == stream.get())
      stream->captured.capture->has_ended = true;
    wait_for(stream->last);
    Streams::remove(handle);
  });
}

EXPORT hipError_t hipDeviceGetStreamPriorityRange(int* lowest, int* highest) {
  return call([&] {
    if (lowest) *lowest = kLowestPriority;
    if (highest) *highest = kHighestPriority;
  });
}

EXPORT hipError_t hipStreamGetFlags(hipStream_t stream, unsigned* flags) {
  return call([&] { out(flags) = stream_of(stream).flags; });
}
EXPORT hipError_t hipStreamGetPriority(hipStream_t stream, int* priority) {
  return call([&] { out(priority) = stream_of(stream).priority; });
}
EXPORT hipError_t hipStreamGetId(hipStream_t stream, unsigned long long* id) {
  return call([&] { out(id) = stream_of(stream).id; });
}
EXPORT hipError_t hipStreamSynchronize(hipStream_t stream) {
  return call([&] { stream_of(stream).synchronize(); });
}
EXPORT int hipGetStreamDeviceId(hipStream_t) { return 0; }

EXPORT hipError_t hipStreamGetDevice(hipStream_t stream, hipDevice_t* device) {
  return call([&] {
    stream_of(stream);
    out(device) = 0;
  });
}

EXPORT hipError_t hipStreamQuery(hipStream_t handle) {
  return call([&] {
    Stream& stream = stream_of(handle);
    if (stream.captured.is_active()) stream.synchronize();
    require(stream.is_idle(), hipErrorNotReady);
  });
}

EXPORT hipError_t hipStreamAddCallback(hipStream_t stream, hipStreamCallback_t callback, void* data, unsigned flags) {
  return call([&] {
    require(callback && flags == 0);
    stream_of(stream).submit(task_calling_host([=] { callback(stream, hipSuccess, data); }));
  });
}

EXPORT hipError_t hipLaunchHostFunc(hipStream_t stream, hipHostFn_t function, void* data) {
  return call([&] {
    require(function);
    stream_of(stream).submit(hipHostNodeParams{function, data});
  });
}

EXPORT hipError_t hipStreamWriteValue32(hipStream_t stream, void* address, uint32_t value, unsigned) {
  return write_value(stream, address, value);
}
EXPORT hipError_t hipStreamWriteValue64(hipStream_t stream, void* address, uint64_t value, unsigned) {
  return write_value(stream, address, value);
}

EXPORT hipError_t hipStreamWaitValue32(hipStream_t stream, void* address, uint32_t value, unsigned condition,
                                       uint32_t mask) {
  return call(
      [&] { stream_of(stream).submit(std::make_shared<ValueWait<uint32_t>>(address, value, condition, mask)); });
}

EXPORT hipError_t hipStreamWaitValue64(hipStream_t stream, void* address, uint64_t value, unsigned condition,
                                       uint64_t mask) {
  return call(
      [&] { stream_of(stream).submit(std::make_shared<ValueWait<uint64_t>>(address, value, condition, mask)); });
}

EXPORT hipError_t hipEventCreateWithFlags(hipEvent_t* event, unsigned flags) {
  return call([&] {
    constexpr unsigned kScopes = hipEventReleaseToDevice | hipEventReleaseToSystem | hipEventDisableSystemFence;
    require(event && !(flags & ~(hipEventBlockingSync | hipEventDisableTiming | hipEventInterprocess | kScopes)));
    require(!(flags & hipEventInterprocess) || flags & hipEventDisableTiming);
    *event = Events::add(std::make_shared<Event>(Event{flags}));
  });
}

EXPORT hipError_t hipEventCreate(hipEvent_t* event) { return hipEventCreateWithFlags(event, hipEventDefault); }
EXPORT hipError_t hipEventDestroy(hipEvent_t event) {
  return call([&] { Events::remove(event); });
}
EXPORT hipError_t hipEventSynchronize(hipEvent_t event) {
  return call([&] { wait_for(uncaptured_event(event).task); });
}

EXPORT hipError_t hipEventQuery(hipEvent_t event) {
  return call([&] {
    const TaskPointer& task = uncaptured_event(event).task;
    require(!task || task->is_done(), hipErrorNotReady);
  });
}

EXPORT hipError_t hipEventRecord(hipEvent_t event_handle, hipStream_t stream_handle) {
  return call([&] {
    const auto& event = Events::at(event_handle);
    Stream& stream = stream_of(stream_handle);
    event->captured = stream.captured.is_active() ? stream.captured : CapturePoint{};
    if (!stream.captured.is_active()) stream.submit(EventRecord{event});
  });
}

EXPORT hipError_t hipEventRecordWithFlags(hipEvent_t event, hipStream_t stream, unsigned is_external) {
  if (!is_external) return hipEventRecord(event, stream);
  return call([&] { stream_of(stream).submit(EventRecord{Events::at(event)}); });
}

EXPORT hipError_t hipStreamWaitEvent(hipStream_t stream_handle, hipEvent_t event_handle, unsigned is_external) {
  return call([&] {
    const auto& event = Events::at(event_handle);
    Stream& stream = stream_of(stream_handle);
    require(is_external <= (kRelease >= 700));
    if (!event->captured.is_active() || is_external) {
      if (is_external || !stream.captured.is_active()) stream.submit(EventWait{event});
      return;
    }
    // The stream joins the capture in which the event was recorded.
    require(Streams::all().count(&stream), hipErrorStreamCaptureImplicit);
    if (!stream.captured.is_active()) stream.captured = {event->captured.capture};
    require(stream.captured.capture == event->captured.capture, hipErrorStreamCaptureMerge);
    stream.captured.depend_on(event->captured.nodes);
  });
}

// The time is that of the simulation, not what a GPU would take.
EXPORT hipError_t hipEventElapsedTime(float* milliseconds, hipEvent_t first, hipEvent_t second) {
  return call([&] {
    require(milliseconds);
    const Event &begin = *Events::at(first), &end = *Events::at(second);
    require(begin.task && end.task && !((begin.flags | end.flags) & hipEventDisableTiming), hipErrorInvalidHandle);
    require(begin.task->is_done() && end.task->is_done(), hipErrorNotReady);
    *milliseconds = int64_t(end.task->finish_time() - begin.task->finish_time()) / 1e6;
  });
}
}  // namespace simulator
