// The shape of graphs, and instantiating and launching them.
#include <algorithm>

#include "core/streams.h"
#include "core/units.h"

namespace simulator {
namespace {
// With no array, only counts. What is left of the array is set to null.
void list_nodes(const std::vector<Node*>& nodes, hipGraphNode_t* handles, size_t* count) {
  const size_t room = out(count);
  for (size_t index = 0; handles && index < room; ++index)
    handles[index] = index < nodes.size() ? Nodes::handle_of(nodes[index]) : nullptr;
  *count = handles ? std::min(room, nodes.size()) : nodes.size();
}

template <class Predicate>
std::vector<Node*> nodes_where(const Graph& graph, Predicate predicate) {
  std::vector<Node*> found;
  std::copy_if(graph.nodes.begin(), graph.nodes.end(), std::back_inserter(found), predicate);
  return found;
}

template <class Change>
hipError_t change_edges(hipGraph_t handle, const hipGraphNode_t* from, const hipGraphNode_t* to, size_t count,
                        Change change) {
  return call([&] {
    const Graph& graph = *Graphs::at(handle);
    require((from && to) || !count);
    for (size_t edge = 0; edge < count; ++edge) {
      const hipGraphNode_t ends[] = {from[edge], to[edge]};
      const std::vector<Node*> nodes = nodes_of(graph, ends, 2);
      std::vector<Node*>& dependencies = nodes[1]->dependencies;
      change(dependencies, std::find(dependencies.begin(), dependencies.end(), nodes[0]), nodes[0]);
    }
  });
}

hipGraphExecUpdateResult difference(const Node& instantiated, const Node& updated) {
  if (instantiated.operation.index() != updated.operation.index()) return hipGraphExecUpdateErrorNodeTypeChanged;
  return instantiated.dependencies.size() == updated.dependencies.size() ? hipGraphExecUpdateSuccess
                                                                         : hipGraphExecUpdateErrorTopologyChanged;
}
}  // namespace

EXPORT hipError_t hipGraphCreate(hipGraph_t* graph, unsigned flags) {
  return call([&] {
    require(graph && flags == 0);
    *graph = Graphs::add(std::make_shared<Graph>());
  });
}

EXPORT hipError_t hipGraphDestroy(hipGraph_t graph) {
  return call([&] { Graphs::remove(graph); });
}
EXPORT hipError_t hipGraphClone(hipGraph_t* copy, hipGraph_t graph) {
  return call([&] { out(copy) = Graphs::add(Graphs::at(graph)->copy()); });
}
EXPORT hipError_t hipGraphNodeFindInClone(hipGraphNode_t* copy, hipGraphNode_t node, hipGraph_t graph) {
  return call([&] { out(copy) = Nodes::handle_of(&Graphs::at(graph)->copy_of(node)); });
}
EXPORT hipError_t hipGraphDestroyNode(hipGraphNode_t node) {
  return call([&] { Nodes::at(node)->graph->remove(Nodes::at(node).get()); });
}
EXPORT hipError_t hipGraphGetNodes(hipGraph_t graph, hipGraphNode_t* nodes, size_t* count) {
  return call([&] { list_nodes(Graphs::at(graph)->nodes, nodes, count); });
}
EXPORT hipError_t hipGraphNodeGetDependencies(hipGraphNode_t node, hipGraphNode_t* nodes, size_t* count) {
  return call([&] { list_nodes(Nodes::at(node)->dependencies, nodes, count); });
}

EXPORT hipError_t hipGraphGetRootNodes(hipGraph_t graph, hipGraphNode_t* nodes, size_t* count) {
  return call([&] {
    list_nodes(nodes_where(*Graphs::at(graph), [](Node* node) { return node->dependencies.empty(); }), nodes, count);
  });
}

EXPORT hipError_t hipGraphNodeGetDependentNodes(hipGraphNode_t handle, hipGraphNode_t* nodes, size_t* count) {
  return call([&] {
    Node* node = Nodes::at(handle).get();
    const auto depends = [node](Node* other) {
      return std::count(other->dependencies.begin(), other->dependencies.end(), node);
    };
    list_nodes(nodes_where(*node->graph, depends), nodes, count);
  });
}

EXPORT hipError_t hipGraphGetEdges(hipGraph_t graph, hipGraphNode_t* from, hipGraphNode_t* to, size_t* count) {
  return call([&] {
    require(!from == !to);
    std::vector<Node*> sources, targets;
    for (Node* node : Graphs::at(graph)->nodes) {
      sources.insert(sources.end(), node->dependencies.begin(), node->dependencies.end());
      targets.resize(sources.size(), node);
    }
    size_t room = out(count);
    list_nodes(sources, from, &room);
    list_nodes(targets, to, count);
  });
}

EXPORT hipError_t hipGraphAddDependencies(hipGraph_t graph, const hipGraphNode_t* from, const hipGraphNode_t* to,
                                          size_t count) {
  return change_edges(graph, from, to, count, [](auto& dependencies, auto existing, Node* node) {
    require(existing == dependencies.end());
    dependencies.push_back(node);
  });
}

EXPORT hipError_t hipGraphRemoveDependencies(hipGraph_t graph, const hipGraphNode_t* from, const hipGraphNode_t* to,
                                             size_t count) {
  return change_edges(graph, from, to, count, [](auto& dependencies, auto existing, Node*) {
    require(existing != dependencies.end());
    dependencies.erase(existing);
  });
}

EXPORT hipError_t hipGraphInstantiateWithFlags(hipGraphExec_t* executable, hipGraph_t handle,
                                               unsigned long long flags) {
  return call([&] {
    const Graph& graph = *Graphs::at(handle);
    require(executable && (flags == 0 || flags == hipGraphInstantiateFlagAutoFreeOnLaunch ||
                           flags == hipGraphInstantiateFlagUseNodePriority));
    graph.in_order();
    *executable = GraphExecutables::add(std::make_shared<GraphExecutable>(GraphExecutable{graph.copy(), flags}));
  });
}

EXPORT hipError_t hipGraphInstantiate(hipGraphExec_t* executable, hipGraph_t graph, hipGraphNode_t*, char*, size_t) {
  return hipGraphInstantiateWithFlags(executable, graph, 0);
}

#if HIP_VERSION >= 60200000
EXPORT hipError_t hipGraphInstantiateWithParams(hipGraphExec_t* executable, hipGraph_t graph,
                                                hipGraphInstantiateParams* parameters) {
  if (!parameters) return conclude_call(hipErrorInvalidValue);
  const auto flags = parameters->flags == hipGraphInstantiateFlagUpload ? 0 : parameters->flags;
  const hipError_t status = hipGraphInstantiateWithFlags(executable, graph, flags);
  parameters->result_out = status == hipSuccess ? hipGraphInstantiateSuccess : hipGraphInstantiateError;
  parameters->errNode_out = nullptr;
  return status;
}
#endif

// It draws the shape and the names of kernels, whatever details the flags ask for.
EXPORT hipError_t hipGraphDebugDotPrint(hipGraph_t handle, const char* path, unsigned) {
  return call([&] {
    const Graph& graph = *Graphs::at(handle);
    require(path);
    FILE* file = fopen(path, "w");
    require(file, hipErrorOperatingSystem);
    fputs("digraph dot {\n", file);
    for (const Node* node : graph.nodes) {
      const auto* launch = std::get_if<Launch>(&node->operation);
      fprintf(file, "\"%p\" [label=\"%s\"];\n", node, launch ? name_of_kernel(launch->function).c_str() : "");
      for (const Node* dependency : node->dependencies) fprintf(file, "\"%p\" -> \"%p\";\n", dependency, node);
    }
    fputs("}\n", file);
    require(fclose(file) == 0, hipErrorOperatingSystem);
  });
}

EXPORT hipError_t hipGraphExecDestroy(hipGraphExec_t executable) {
  return call([&] { GraphExecutables::remove(executable); });
}
EXPORT hipError_t hipGraphExecGetFlags(hipGraphExec_t executable, unsigned long long* flags) {
  return call([&] { out(flags) = GraphExecutables::at(executable)->flags; });
}
EXPORT hipError_t hipGraphUpload(hipGraphExec_t executable, hipStream_t) {
  return call([&] { GraphExecutables::at(executable); });
}
EXPORT hipError_t hipDeviceGraphMemTrim(int device) {
  return call([&] { require_device(device); });
}

EXPORT hipError_t hipGraphLaunch(hipGraphExec_t handle, hipStream_t stream_handle) {
  return call([&] {
    GraphExecutable& executable = *GraphExecutables::at(handle);
    Stream& stream = stream_of(stream_handle);
    if (stream.captured.is_active()) return stream.submit(ChildGraph{executable.graph->copy()});
    std::vector<TaskPointer> after = stream.predecessors();
    after.push_back(executable.last_launch);
    executable.last_launch = stream.last = start(ChildGraph{executable.graph}, after);
  });
}

EXPORT hipError_t hipGraphExecUpdate(hipGraphExec_t executable, hipGraph_t graph, hipGraphNode_t* culprit,
                                     hipGraphExecUpdateResult* result) {
  return call([&] {
    const std::vector<Node*> instantiated = GraphExecutables::at(executable)->graph->in_order(),
                             updated = Graphs::at(graph)->in_order();
    out(culprit) = nullptr;
    out(result) =
        instantiated.size() == updated.size() ? hipGraphExecUpdateSuccess : hipGraphExecUpdateErrorTopologyChanged;
    for (size_t index = 0; *result == hipGraphExecUpdateSuccess && index < updated.size(); ++index)
      if ((*result = difference(*instantiated[index], *updated[index]))) *culprit = Nodes::handle_of(updated[index]);
    require(*result == hipGraphExecUpdateSuccess, hipErrorGraphExecUpdateFailure);
    for (size_t index = 0; index < updated.size(); ++index) instantiated[index]->operation = updated[index]->operation;
  });
}
}  // namespace simulator
