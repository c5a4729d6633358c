// Graphs and their nodes.
#pragma once

#include <unordered_set>

#include "core/calls.h"
#include "core/operations.h"

namespace simulator {
struct Node {
  Operation operation;
  std::vector<Node*> dependencies;
  Graph* graph;
  const void* original = nullptr;  // In the graph that this one is a copy of.
  bool is_enabled = true;
};

// Something of the program's that graphs keep alive. Each copy of the pointer to it is one reference.
struct UserObject {
  ~UserObject();

  hipHostNodeParams destructor;
};
using References = std::unordered_multiset<std::shared_ptr<UserObject>>;

struct Graph {
  ~Graph();

  Node* add(Operation operation, std::vector<Node*> dependencies);
  void remove(Node* node);
  std::shared_ptr<Graph> copy() const;
  Node& copy_of(const void* original) const;
  // Each after its dependencies. Refuses a cycle.
  std::vector<Node*> in_order() const;
  // Returns the tasks to wait for.
  std::vector<TaskPointer> start_nodes(const std::vector<TaskPointer>& after) const;

  std::vector<Node*> nodes;
  References user_objects;
};

// An instantiated graph.
struct GraphExecutable {
  std::shared_ptr<Graph> graph;
  unsigned long long flags;
  TaskPointer last_launch;
};

using Graphs = Handles<Graph, hipGraph_t>;
using Nodes = Handles<Node, hipGraphNode_t>;
using GraphExecutables = Handles<GraphExecutable, hipGraphExec_t>;

std::vector<Node*> nodes_of(const Graph& graph, const hipGraphNode_t* handles, size_t count);
}  // namespace simulator
