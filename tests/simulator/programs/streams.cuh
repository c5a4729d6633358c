// Streams, events and graphs.
#include <atomic>

cudaStream_t new_stream() {
  cudaStream_t stream;
  OK(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
  return stream;
}

void order(cudaStream_t earlier, cudaStream_t later) {
  cudaEvent_t event;
  OK(cudaEventCreate(&event));
  OK(cudaEventRecord(event, earlier));
  OK(cudaStreamWaitEvent(later, event, 0));
}

__global__ void wait_for_flag(volatile int* flag) {
  while (!*flag) {
  }
}

CASE(an_event_holds_a_stream_back) {
  cudaStream_t first = new_stream(), second = new_stream();
  int *number = zeroed(), *flag;
  OK(cudaMallocHost(&flag, sizeof(int)));
  *flag = 0;
  wait_for_flag<<<1, 1, 0, first>>>(flag);
  append<<<1, 1, 0, first>>>(number, 1);
  order(first, second);
  append<<<1, 1, 0, second>>>(number, 2);
  HOLDS(cudaStreamQuery(second) == cudaErrorNotReady);
  *static_cast<volatile int*>(flag) = 1;
  HOLDS(fetched(number) == 12);
}

CASE(host_functions) {
  cudaStream_t stream = new_stream();
  int* number;
  OK(cudaMallocHost(&number, sizeof(int)));
  *number = 0;
  append<<<1, 1, 0, stream>>>(number, 3);
  OK(cudaLaunchHostFunc(stream, [](void* value) { *static_cast<int*>(value) *= 2; }, number));
  append<<<1, 1, 0, stream>>>(number, 1);
  OK(cudaStreamSynchronize(stream));
  HOLDS(*number == 61);
}

CASE(captured_graph) {
  cudaStream_t first = new_stream(), second = new_stream();
  int* number = zeroed();
  cudaGraph_t graph;
  cudaGraphExec_t instance;
  OK(cudaStreamBeginCapture(first, cudaStreamCaptureModeGlobal));
  append<<<1, 1, 0, first>>>(number, 1);
  order(first, second);
  append<<<1, 1, 0, second>>>(number, 2);
  order(second, first);
  OK(cudaStreamEndCapture(first, &graph));
  HOLDS(fetched(number) == 0);
  OK(cudaGraphInstantiate(&instance, graph, nullptr, nullptr, 0));
  OK(cudaGraphLaunch(instance, first));
  OK(cudaGraphLaunch(instance, first));
  HOLDS(fetched(number) == 1212);
}

CASE(graph_of_nodes) {
  int *number = zeroed(), digit = 1;
  void* arguments[] = {&number, &digit};
  cudaKernelNodeParams launch = {};
  launch.func = reinterpret_cast<void*>(append);
  launch.gridDim = launch.blockDim = dim3(1);
  launch.kernelParams = arguments;
  cudaGraph_t graph;
  cudaGraphNode_t later, earlier;
  cudaGraphExec_t instance;
  OK(cudaGraphCreate(&graph, 0));
  OK(cudaGraphAddKernelNode(&earlier, graph, nullptr, 0, &launch));
  digit = 2;
  OK(cudaGraphAddKernelNode(&later, graph, &earlier, 1, &launch));
  OK(cudaGraphInstantiate(&instance, graph, nullptr, nullptr, 0));
  OK(cudaGraphLaunch(instance, 0));
  digit = 7;
  OK(cudaGraphExecKernelNodeSetParams(instance, later, &launch));
  OK(cudaGraphLaunch(instance, 0));
  HOLDS(fetched(number) == 1217);
}

CASE(a_graph_keeps_its_user_object_alive) {
  static std::atomic<bool> is_destroyed;
  cudaGraph_t graph, copy;
  cudaUserObject_t object;
  OK(cudaUserObjectCreate(&object, &is_destroyed, [](void*) { is_destroyed = true; }, 1,
                          cudaUserObjectNoDestructorSync));
  OK(cudaGraphCreate(&graph, 0));
  OK(cudaGraphRetainUserObject(graph, object, 1, cudaGraphUserObjectMove));
  OK(cudaGraphClone(&copy, graph));
  OK(cudaGraphDestroy(graph));
  OK(cudaDeviceSynchronize());
  HOLDS(!is_destroyed);
  OK(cudaGraphDestroy(copy));
  OK(cudaDeviceSynchronize());
  HOLDS(is_destroyed);
}
