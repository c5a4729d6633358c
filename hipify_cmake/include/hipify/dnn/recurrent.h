// The descriptors of recurrent networks and their sequences. Projects wrap them in headers that most of their files
// include. The calls that run a network are refused.
#ifndef HIPIFY_DNN_RECURRENT_H
#define HIPIFY_DNN_RECURRENT_H

#include <hipify/dnn/dropout.h>

#include <cstring>

typedef struct hipifyDnnRNNStruct {
  hipifyDnnRNNAlgo_t algorithm;
  hipifyDnnRNNMode_t cell;
  hipifyDnnRNNBiasMode_t bias;
  hipifyDnnDirectionMode_t direction;
  hipifyDnnRNNInputMode_t input;
  hipifyDnnDataType_t type, computeType;
  hipifyDnnMathType_t math;
  int inputSize, hiddenSize, projectionSize, layers;
  hipifyDnnDropoutDescriptor_t dropout;
  unsigned flags;
}* hipifyDnnRNNDescriptor_t;

typedef struct hipifyDnnRNNDataStruct {
  hipifyDnnDataType_t type;
  hipifyDnnRNNDataLayout_t layout;
  int longest, vectorSize;
  std::vector<int> lengths;
  unsigned char padding[sizeof(double)];
}* hipifyDnnRNNDataDescriptor_t;

namespace hipify {
namespace dnn {

inline bool isRecurrentType(hipifyDnnDataType_t type) {
  return type == HIPIFY_DNN_DATA_HALF || type == HIPIFY_DNN_DATA_FLOAT || type == HIPIFY_DNN_DATA_DOUBLE;
}

namespace api {

inline miopenStatus_t hipifyDnnCreateRNNDescriptor(hipifyDnnRNNDescriptor_t* network) { return dnn::create(network); }
inline miopenStatus_t hipifyDnnDestroyRNNDescriptor(hipifyDnnRNNDescriptor_t network) { return dnn::destroy(network); }

inline miopenStatus_t hipifyDnnSetRNNDescriptor_v8(hipifyDnnRNNDescriptor_t network, hipifyDnnRNNAlgo_t algorithm,
                                                   hipifyDnnRNNMode_t cell, hipifyDnnRNNBiasMode_t bias,
                                                   hipifyDnnDirectionMode_t direction, hipifyDnnRNNInputMode_t input,
                                                   hipifyDnnDataType_t type, hipifyDnnDataType_t computeType,
                                                   hipifyDnnMathType_t math, int inputSize, int hiddenSize,
                                                   int projectionSize, int layers, hipifyDnnDropoutDescriptor_t dropout,
                                                   unsigned flags) {
  if (!network || inputSize < 1 || projectionSize < 1 || projectionSize > hiddenSize || layers < 1)
    return miopenStatusBadParm;
  if (!isRecurrentType(type) || !isRecurrentType(computeType)) return miopenStatusNotImplemented;
  *network = {algorithm, cell,      bias,       direction,      input,  type,    computeType,
              math,      inputSize, hiddenSize, projectionSize, layers, dropout, flags};
  return miopenStatusSuccess;
}

inline miopenStatus_t hipifyDnnGetRNNDescriptor_v8(hipifyDnnRNNDescriptor_t network, hipifyDnnRNNAlgo_t* algorithm,
                                                   hipifyDnnRNNMode_t* cell, hipifyDnnRNNBiasMode_t* bias,
                                                   hipifyDnnDirectionMode_t* direction, hipifyDnnRNNInputMode_t* input,
                                                   hipifyDnnDataType_t* type, hipifyDnnDataType_t* computeType,
                                                   hipifyDnnMathType_t* math, int* inputSize, int* hiddenSize,
                                                   int* projectionSize, int* layers,
                                                   hipifyDnnDropoutDescriptor_t* dropout, unsigned* flags) {
  if (!network) return miopenStatusBadParm;
  if (network->layers == 0) return miopenStatusNotInitialized;
  give(algorithm, network->algorithm);
  give(cell, network->cell);
  give(bias, network->bias);
  give(direction, network->direction);
  give(input, network->input);
  give(type, network->type);
  give(computeType, network->computeType);
  give(math, network->math);
  give(inputSize, network->inputSize);
  give(hiddenSize, network->hiddenSize);
  give(projectionSize, network->projectionSize);
  give(layers, network->layers);
  give(dropout, network->dropout);
  give(flags, network->flags);
  return miopenStatusSuccess;
}

inline miopenStatus_t hipifyDnnCreateRNNDataDescriptor(hipifyDnnRNNDataDescriptor_t* data) { return dnn::create(data); }
inline miopenStatus_t hipifyDnnDestroyRNNDataDescriptor(hipifyDnnRNNDataDescriptor_t data) {
  return dnn::destroy(data);
}

inline miopenStatus_t hipifyDnnSetRNNDataDescriptor(hipifyDnnRNNDataDescriptor_t data, hipifyDnnDataType_t type,
                                                    hipifyDnnRNNDataLayout_t layout, int longest, int batchSize,
                                                    int vectorSize, const int lengths[], void* padding) {
  if (!data || !lengths || longest < 1 || batchSize < 1 || vectorSize < 1) return miopenStatusBadParm;
  if (std::any_of(lengths, lengths + batchSize, [=](int length) { return length < 0 || length > longest; }))
    return miopenStatusBadParm;
  if (!isRecurrentType(type)) return miopenStatusNotImplemented;
  *data = {type, layout, longest, vectorSize, std::vector<int>(lengths, lengths + batchSize), {}};
  if (padding) std::memcpy(data->padding, padding, typeOf(type)->size);
  return miopenStatusSuccess;
}

inline miopenStatus_t hipifyDnnGetRNNDataDescriptor(hipifyDnnRNNDataDescriptor_t data, hipifyDnnDataType_t* type,
                                                    hipifyDnnRNNDataLayout_t* layout, int* longest, int* batchSize,
                                                    int* vectorSize, int requested, int lengths[], void* padding) {
  if (!data) return miopenStatusBadParm;
  const int count = static_cast<int>(data->lengths.size());
  if (requested != 0 && (requested < count || !lengths)) return miopenStatusBadParm;
  give(type, data->type);
  give(layout, data->layout);
  give(longest, data->longest);
  give(batchSize, count);
  give(vectorSize, data->vectorSize);
  give(lengths, data->lengths.data(), count, requested);
  if (padding) std::memcpy(padding, data->padding, typeOf(data->type)->size);
  return miopenStatusSuccess;
}

}  // namespace api
}  // namespace dnn
}  // namespace hipify

#endif
