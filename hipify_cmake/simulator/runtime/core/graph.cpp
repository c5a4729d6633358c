#include "core/graph.h"

#include <algorithm>

namespace simulator {
namespace {
TaskPointer keeping_alive(const References& objects, const std::vector<TaskPointer>& users) {
  const TaskPointer task = task_doing([objects = objects]() mutable {
    std::lock_guard<std::mutex> guard(state_lock());
    objects.clear();
  });
  task->start_after(users);
  return task;
}
}  // namespace

UserObject::~UserObject() { start(destructor, {}); }

Graph::~Graph() {
  for (Node* node : nodes) Nodes::remove(node);
}

Node* Graph::add(Operation operation, std::vector<Node*> dependencies) {
  const auto node = std::make_shared<Node>(Node{std::move(operation), std::move(dependencies), this});
  Nodes::add(node);
  return nodes.emplace_back(node.get());
}

void Graph::remove(Node* node) {
  const auto drop = [node](std::vector<Node*>& list) {
    list.erase(std::remove(list.begin(), list.end(), node), list.end());
  };
  drop(nodes);
  for (Node* other : nodes) drop(other->dependencies);
  Nodes::remove(node);
}

std::shared_ptr<Graph> Graph::copy() const {
  const auto result = std::make_shared<Graph>();
  result->user_objects = user_objects;
  std::unordered_map<const Node*, Node*> copies;
  for (const Node* node : nodes) {
    Node* added = copies[node] = result->add(node->operation, node->dependencies);
    added->original = node;
    if (auto* child = std::get_if<ChildGraph>(&added->operation)) child->graph = child->graph->copy();
  }
  for (Node* node : result->nodes)
    for (Node*& dependency : node->dependencies) dependency = copies[dependency];
  return result;
}

Node& Graph::copy_of(const void* original) const {
  const auto found = std::find_if(nodes.begin(), nodes.end(), [=](Node* node) { return node->original == original; });
  require(original && found != nodes.end());
  return **found;
}

std::vector<Node*> Graph::in_order() const {
  std::unordered_map<Node*, std::vector<Node*>> dependents;
  std::unordered_map<Node*, size_t> placed_dependencies;
  std::vector<Node*> order;
  for (Node* node : nodes) {
    for (Node* dependency : node->dependencies) dependents[dependency].push_back(node);
    if (node->dependencies.empty()) order.push_back(node);
  }
  for (size_t next = 0; next < order.size(); ++next)
    for (Node* dependent : dependents[order[next]])
      if (++placed_dependencies[dependent] == dependent->dependencies.size()) order.push_back(dependent);
  require(order.size() == nodes.size());
  return order;
}

std::vector<TaskPointer> Graph::start_nodes(const std::vector<TaskPointer>& after) const {
  std::unordered_map<Node*, TaskPointer> tasks;
  std::vector<TaskPointer> all = after;
  for (Node* node : in_order()) {
    std::vector<TaskPointer> predecessors = after;
    for (Node* dependency : node->dependencies) predecessors.push_back(tasks[dependency]);
    all.push_back(tasks[node] = start(node->is_enabled ? node->operation : Nothing{}, predecessors));
  }
  if (!user_objects.empty()) all = {keeping_alive(user_objects, all)};
  return all;
}

std::vector<Node*> nodes_of(const Graph& graph, const hipGraphNode_t* handles, size_t count) {
  require(handles || !count);
  std::vector<Node*> nodes;
  for (size_t index = 0; index < count; ++index) {
    Node* node = Nodes::at(handles[index]).get();
    require(node->graph == &graph && std::count(nodes.begin(), nodes.end(), node) == 0);
    nodes.push_back(node);
  }
  return nodes;
}
}  // namespace simulator
