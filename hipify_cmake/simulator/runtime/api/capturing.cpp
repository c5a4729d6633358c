// Capturing streams into a graph.
#include <set>

#include "core/streams.h"

namespace simulator {
namespace {
void begin_capture(Stream& stream, hipStreamCaptureMode mode, std::shared_ptr<Graph> graph, std::vector<Node*> nodes) {
  static unsigned long long captures = 0;
  require(Streams::all().count(&stream), hipErrorStreamCaptureUnsupported);
  require(unsigned(mode) <= hipStreamCaptureModeRelaxed);
  require(!stream.captured.is_active(), hipErrorIllegalState);
  stream.captured = {std::make_shared<Capture>(Capture{std::move(graph), &stream, mode, ++captures}), std::move(nodes)};
}

// Whether the stream that began the capture has waited for the work of all that joined it.
bool is_joined(const Stream& origin) {
  std::set<Node*> awaited;
  for (std::vector<Node*> unread = origin.captured.nodes; !unread.empty();) {
    Node* node = unread.back();
    unread.pop_back();
    if (awaited.insert(node).second) unread.insert(unread.end(), node->dependencies.begin(), node->dependencies.end());
  }
  for (const auto& [handle, stream] : Streams::all())
    if (stream->captured.capture == origin.captured.capture)
      for (Node* node : stream->captured.nodes)
        if (!awaited.count(node)) return false;
  return true;
}
}  // namespace

EXPORT hipError_t hipStreamBeginCapture(hipStream_t stream, hipStreamCaptureMode mode) {
  return call([&] { begin_capture(stream_of(stream), mode, Graphs::at(Graphs::add(std::make_shared<Graph>())), {}); });
}

#if HIP_VERSION >= 60200000
EXPORT hipError_t hipStreamBeginCaptureToGraph(hipStream_t stream, hipGraph_t handle,
                                               const hipGraphNode_t* dependencies, const hipGraphEdgeData* edges,
                                               size_t count, hipStreamCaptureMode mode) {
  return call([&] {
    require(!edges, hipErrorNotSupported);
    const auto& graph = Graphs::at(handle);
    begin_capture(stream_of(stream), mode, graph, nodes_of(*graph, dependencies, count));
  });
}
#endif

EXPORT hipError_t hipStreamEndCapture(hipStream_t handle, hipGraph_t* graph) {
  return call([&] {
    Stream& stream = stream_of(handle);
    out(graph) = nullptr;
    require(stream.captured.is_active(), hipErrorIllegalState);
    Capture& capture = *stream.captured.capture;
    require(capture.origin == &stream, hipErrorStreamCaptureUnmatched);
    require(capture.mode == hipStreamCaptureModeRelaxed || capture.thread == std::this_thread::get_id(),
            hipErrorStreamCaptureWrongThread);
    capture.has_ended = true;
    const auto captured = std::move(capture.graph);
    require(!capture.is_invalidated, hipErrorStreamCaptureInvalidated);
    require(is_joined(stream), hipErrorStreamCaptureUnjoined);
    *graph = Graphs::handle_of(captured.get());
  });
}

EXPORT hipError_t hipStreamGetCaptureInfo_v2(hipStream_t stream, hipStreamCaptureStatus* status, unsigned long long* id,
                                             hipGraph_t* graph, const hipGraphNode_t** dependencies, size_t* count) {
  return call([&] {
    const CapturePoint& point = stream_of(stream).captured;
    out(status) = hipStreamCaptureStatusNone;
    if (!point.is_active()) return;
    *status = point.capture->is_invalidated ? hipStreamCaptureStatusInvalidated : hipStreamCaptureStatusActive;
    if (id) *id = point.capture->id;
    if (graph) *graph = Graphs::handle_of(point.capture->graph.get());
    if (dependencies) *dependencies = reinterpret_cast<const hipGraphNode_t*>(point.nodes.data());
    if (count) *count = point.nodes.size();
  });
}

EXPORT hipError_t hipStreamGetCaptureInfo(hipStream_t stream, hipStreamCaptureStatus* status, unsigned long long* id) {
  return hipStreamGetCaptureInfo_v2(stream, status, id, nullptr, nullptr, nullptr);
}

EXPORT hipError_t hipStreamIsCapturing(hipStream_t stream, hipStreamCaptureStatus* status) {
  return hipStreamGetCaptureInfo(stream, status, nullptr);
}

EXPORT hipError_t hipStreamUpdateCaptureDependencies(hipStream_t stream, hipGraphNode_t* dependencies, size_t count,
                                                     unsigned flags) {
  return call([&] {
    CapturePoint& point = stream_of(stream).captured;
    require(point.is_active(), hipErrorIllegalState);
    const std::vector<Node*> nodes = nodes_of(*point.capture->graph, dependencies, count);
    if (flags == hipStreamSetCaptureDependencies) point.nodes.clear();
    point.depend_on(nodes);
  });
}

EXPORT hipError_t hipThreadExchangeStreamCaptureMode(hipStreamCaptureMode* mode) {
  return call([&] {
    require(unsigned(out(mode)) <= hipStreamCaptureModeRelaxed);
    std::swap(*mode, capture_mode_of_thread);
  });
}
}  // namespace simulator
