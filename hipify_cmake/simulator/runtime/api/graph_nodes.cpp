// Adding nodes to a graph, and reading and changing what they do.
#include "core/regions.h"
#include "core/streams.h"

namespace simulator {
namespace {
template <class Make>
hipError_t add_node(hipGraphNode_t* node, hipGraph_t handle, const hipGraphNode_t* dependencies, size_t count,
                    Make make_operation) {
  return call([&] {
    Graph& graph = *Graphs::at(handle);
    require(node);
    *node = Nodes::handle_of(graph.add(make_operation(), nodes_of(graph, dependencies, count)));
  });
}

template <class Kind>
Kind& operation_of(Node& node) {
  return out(std::get_if<Kind>(&node.operation));
}

Node& instance_of(hipGraphExec_t executable, hipGraphNode_t node) {
  return GraphExecutables::at(executable)->graph->copy_of(node);
}

template <class Kind>
void replace_operation(Node& node, Kind operation) {
  operation_of<Kind>(node) = std::move(operation);
}

Launch node_launch(const hipKernelNodeParams& launch) {
  if (launch.extra && !launch.kernelParams) stop_unmodelled("a kernel node whose arguments are in `extra`");
  return checked_launch(launch.func, launch.gridDim, launch.blockDim, launch.kernelParams, launch.sharedMemBytes);
}

Fill node_fill(const hipMemsetParams& fill) {
  require(fill.width && fill.height && (fill.elementSize == 1 || fill.elementSize == 2 || fill.elementSize == 4));
  return checked_fill({static_cast<char*>(fill.dst), fill.pitch}, {fill.width * fill.elementSize, fill.height, 1},
                      fill.value, fill.elementSize);
}

hipHostNodeParams node_function(const hipHostNodeParams& host) {
  require(host.fn);
  return host;
}

ChildGraph node_graph(hipGraph_t graph) { return {Graphs::at(graph)->copy()}; }

GraphAllocation node_allocation(hipMemAllocNodeParams& allocation) {
  require(allocation.bytesize && allocation.poolProps.location.id == 0);
  allocation.dptr = allocate(allocation.bytesize, Region::graph);
  return {allocation};
}

GraphRelease node_release(void* address) {
  require(belongs_to_graph(address));
  return {address};
}

#if HIP_VERSION >= 60200000
Operation node_of_any_kind(hipGraphNodeParams& any) {
  switch (any.type) {
    case hipGraphNodeTypeEmpty: return Nothing{};
    case hipGraphNodeTypeKernel: return node_launch(any.kernel);
    case hipGraphNodeTypeMemcpy: return checked_copy(any.memcpy.copyParams);
    case hipGraphNodeTypeMemset: return node_fill(any.memset);
    case hipGraphNodeTypeHost: return node_function(any.host);
    case hipGraphNodeTypeGraph: return node_graph(any.graph.graph);
    case hipGraphNodeTypeEventRecord: return EventRecord{Events::at(any.eventRecord.event)};
    case hipGraphNodeTypeWaitEvent: return EventWait{Events::at(any.eventWait.event)};
    case hipGraphNodeTypeMemAlloc: return node_allocation(any.alloc);
    case hipGraphNodeTypeMemFree: return node_release(any.free.dptr);
    default: stop_unmodelled(formatted("a graph's nodes of the type %d", any.type));
  }
}

void replace_any_operation(Node& node, hipGraphNodeParams& any) {
  require(any.type != hipGraphNodeTypeMemAlloc && any.type != hipGraphNodeTypeMemFree, hipErrorNotSupported);
  std::visit([&](auto operation) { replace_operation(node, operation); }, node_of_any_kind(any));
}
#endif
}  // namespace

// Defines the calls that add a kind of node, change it in a graph, and change it in an instantiated graph.
#define LIST(...) __VA_ARGS__
#define NODE_CALLS(add, set, parameters, ...)                                                                    \
  EXPORT hipError_t hipGraphAdd##add(hipGraphNode_t* node, hipGraph_t graph, const hipGraphNode_t* dependencies, \
                                     size_t count, LIST parameters) {                                            \
    return add_node(node, graph, dependencies, count, [&] { return __VA_ARGS__; });                              \
  }                                                                                                              \
  EXPORT hipError_t hipGraph##set(hipGraphNode_t node, LIST parameters) {                                        \
    return call([&] { replace_operation(*Nodes::at(node), __VA_ARGS__); });                                      \
  }                                                                                                              \
  EXPORT hipError_t hipGraphExec##set(hipGraphExec_t executable, hipGraphNode_t node, LIST parameters) {         \
    return call([&] { replace_operation(instance_of(executable, node), __VA_ARGS__); });                         \
  }

NODE_CALLS(KernelNode, KernelNodeSetParams, (const hipKernelNodeParams* launch), node_launch(out(launch)))
NODE_CALLS(MemsetNode, MemsetNodeSetParams, (const hipMemsetParams* fill), node_fill(out(fill)))
NODE_CALLS(HostNode, HostNodeSetParams, (const hipHostNodeParams* host), node_function(out(host)))
NODE_CALLS(EventRecordNode, EventRecordNodeSetEvent, (hipEvent_t event), EventRecord{Events::at(event)})
NODE_CALLS(EventWaitNode, EventWaitNodeSetEvent, (hipEvent_t event), EventWait{Events::at(event)})
NODE_CALLS(MemcpyNode1D, MemcpyNodeSetParams1D, (void* to, const void* from, size_t size, hipMemcpyKind kind),
           checked_copy(to, from, size, kind))
NODE_CALLS(MemcpyNodeToSymbol, MemcpyNodeSetParamsToSymbol,
           (const void* symbol, const void* from, size_t size, size_t offset, hipMemcpyKind kind),
           checked_copy(place_in_symbol(symbol, size, offset), from, size, kind))
NODE_CALLS(MemcpyNodeFromSymbol, MemcpyNodeSetParamsFromSymbol,
           (void* to, const void* symbol, size_t size, size_t offset, hipMemcpyKind kind),
           checked_copy(to, place_in_symbol(symbol, size, offset), size, kind))
#undef NODE_CALLS
#undef LIST

EXPORT hipError_t hipGraphAddMemcpyNode(hipGraphNode_t* node, hipGraph_t graph, const hipGraphNode_t* dependencies,
                                        size_t count, const hipMemcpy3DParms* copy) {
  return add_node(node, graph, dependencies, count, [&] { return checked_copy(out(copy)); });
}

EXPORT hipError_t hipGraphMemcpyNodeSetParams(hipGraphNode_t node, const hipMemcpy3DParms* copy) {
  return call([&] { replace_operation(*Nodes::at(node), checked_copy(out(copy))); });
}

EXPORT hipError_t hipGraphExecMemcpyNodeSetParams(hipGraphExec_t executable, hipGraphNode_t node,
                                                  hipMemcpy3DParms* copy) {
  return call([&] { replace_operation(instance_of(executable, node), checked_copy(out(copy))); });
}

EXPORT hipError_t hipGraphAddEmptyNode(hipGraphNode_t* node, hipGraph_t graph, const hipGraphNode_t* dependencies,
                                       size_t count) {
  return add_node(node, graph, dependencies, count, [] { return Nothing{}; });
}

EXPORT hipError_t hipGraphAddChildGraphNode(hipGraphNode_t* node, hipGraph_t graph, const hipGraphNode_t* dependencies,
                                            size_t count, hipGraph_t child) {
  return add_node(node, graph, dependencies, count, [&] { return node_graph(child); });
}

EXPORT hipError_t hipGraphExecChildGraphNodeSetParams(hipGraphExec_t executable, hipGraphNode_t node,
                                                      hipGraph_t child) {
  return call([&] { replace_operation(instance_of(executable, node), node_graph(child)); });
}

EXPORT hipError_t hipGraphAddMemAllocNode(hipGraphNode_t* node, hipGraph_t graph, const hipGraphNode_t* dependencies,
                                          size_t count, hipMemAllocNodeParams* allocation) {
  return add_node(node, graph, dependencies, count, [&] { return node_allocation(out(allocation)); });
}

EXPORT hipError_t hipGraphAddMemFreeNode(hipGraphNode_t* node, hipGraph_t graph, const hipGraphNode_t* dependencies,
                                         size_t count, void* address) {
  return add_node(node, graph, dependencies, count, [&] { return node_release(address); });
}

#if HIP_VERSION >= 60200000
EXPORT hipError_t hipGraphAddNode(hipGraphNode_t* node, hipGraph_t graph, const hipGraphNode_t* dependencies,
                                  size_t count, hipGraphNodeParams* any) {
  return add_node(node, graph, dependencies, count, [&] { return node_of_any_kind(out(any)); });
}
EXPORT hipError_t hipGraphNodeSetParams(hipGraphNode_t node, hipGraphNodeParams* any) {
  return call([&] { replace_any_operation(*Nodes::at(node), out(any)); });
}
EXPORT hipError_t hipGraphExecNodeSetParams(hipGraphExec_t executable, hipGraphNode_t node, hipGraphNodeParams* any) {
  return call([&] { replace_any_operation(instance_of(executable, node), out(any)); });
}
#endif

EXPORT hipError_t hipGraphNodeGetType(hipGraphNode_t node, hipGraphNodeType* type) {
  // In the order of Operation.
  constexpr hipGraphNodeType kTypes[] = {hipGraphNodeTypeEmpty,     hipGraphNodeTypeKernel, hipGraphNodeTypeMemcpy,
                                         hipGraphNodeTypeMemset,    hipGraphNodeTypeHost,   hipGraphNodeTypeEventRecord,
                                         hipGraphNodeTypeWaitEvent, hipGraphNodeTypeGraph,  hipGraphNodeTypeMemAlloc,
                                         hipGraphNodeTypeMemFree};
  static_assert(std::size(kTypes) == std::variant_size_v<Operation>);
  return call([&] { out(type) = kTypes[Nodes::at(node)->operation.index()]; });
}

EXPORT hipError_t hipGraphKernelNodeGetParams(hipGraphNode_t node, hipKernelNodeParams* result) {
  return call([&] {
    const Launch& launch = operation_of<Launch>(*Nodes::at(node));
    out(result) = {};
    result->func = const_cast<void*>(launch.function);
    result->gridDim = launch.grid;
    result->blockDim = launch.block;
    result->sharedMemBytes = launch.dynamic_shared_bytes;
    result->kernelParams = launch.arguments->values();
  });
}

EXPORT hipError_t hipGraphMemsetNodeGetParams(hipGraphNode_t node, hipMemsetParams* result) {
  return call([&] {
    const Fill& fill = operation_of<Fill>(*Nodes::at(node));
    out(result).dst = fill.to.start;
    result->pitch = fill.to.row_pitch;
    result->value = fill.value;
    result->elementSize = fill.element_size;
    result->width = fill.extent.width / fill.element_size;
    result->height = fill.extent.height;
  });
}

EXPORT hipError_t hipGraphMemcpyNodeGetParams(hipGraphNode_t node, hipMemcpy3DParms* result) {
  return call([&] {
    const Copy& copy = operation_of<Copy>(*Nodes::at(node));
    if (!copy.parameters) stop_unmodelled("hipGraphMemcpyNodeGetParams for a copy that was not given as a 3D one");
    out(result) = *copy.parameters;
  });
}

EXPORT hipError_t hipGraphMemAllocNodeGetParams(hipGraphNode_t node, hipMemAllocNodeParams* allocation) {
  return call([&] { out(allocation) = operation_of<GraphAllocation>(*Nodes::at(node)).parameters; });
}
EXPORT hipError_t hipGraphMemFreeNodeGetParams(hipGraphNode_t node, void* address) {
  return call([&] { out(static_cast<void**>(address)) = operation_of<GraphRelease>(*Nodes::at(node)).address; });
}
EXPORT hipError_t hipGraphEventRecordNodeGetEvent(hipGraphNode_t node, hipEvent_t* event) {
  return call([&] { out(event) = Events::handle_of(operation_of<EventRecord>(*Nodes::at(node)).event.get()); });
}
EXPORT hipError_t hipGraphEventWaitNodeGetEvent(hipGraphNode_t node, hipEvent_t* event) {
  return call([&] { out(event) = Events::handle_of(operation_of<EventWait>(*Nodes::at(node)).event.get()); });
}
EXPORT hipError_t hipGraphHostNodeGetParams(hipGraphNode_t node, hipHostNodeParams* host) {
  return call([&] { out(host) = operation_of<hipHostNodeParams>(*Nodes::at(node)); });
}
EXPORT hipError_t hipGraphChildGraphNodeGetGraph(hipGraphNode_t node, hipGraph_t* child) {
  return call([&] { out(child) = Graphs::add(operation_of<ChildGraph>(*Nodes::at(node)).graph); });
}
EXPORT hipError_t hipGraphNodeSetEnabled(hipGraphExec_t executable, hipGraphNode_t node, unsigned is_enabled) {
  return call([&] { instance_of(executable, node).is_enabled = is_enabled; });
}
EXPORT hipError_t hipGraphNodeGetEnabled(hipGraphExec_t executable, hipGraphNode_t node, unsigned* is_enabled) {
  return call([&] { out(is_enabled) = instance_of(executable, node).is_enabled; });
}
}  // namespace simulator
