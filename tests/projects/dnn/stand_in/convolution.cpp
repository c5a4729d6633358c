#include "stand_in.h"

namespace {
using Tensor = miopenTensorDescriptor_t;
using Conv = miopenConvolutionDescriptor_t;
enum Result { input, filter, output };

// Solution 1 is the estimate, 2 the deterministic one, and 3 the one that a search finds.
bool searched[3];
size_t workspaceOf(uint64_t solution) { return 1000 * solution; }
const size_t searchWorkspace = 5000;

int isDeterministic(Conv conv) {
  int value;
  miopenGetConvolutionAttribute(conv, MIOPEN_CONVOLUTION_ATTRIB_DETERMINISTIC, &value);
  return value;
}

void convolve(Result result, Conv conv, const View& x, const View& w, const View& y) {
  int rank, groups, pads[3], strides[3], dilations[3];
  miopenConvolutionMode_t mode;
  miopenGetConvolutionNdDescriptor(conv, x.dims.size() - 2, &rank, pads, strides, dilations, &mode);
  miopenGetConvolutionGroupCount(conv, &groups);
  EXPECT(mode == miopenConvolution && x.dims[1] == w.dims[1] * groups && y.dims[1] == w.dims[0]);
  for (const View* operand : {&x, &w, &y}) {
    EXPECT(operand->offset(indexOf(operand->count - 1, operand->dims)) == operand->count - 1);
    EXPECT((operand->strides[1] == 1) == (x.strides[1] == 1));
  }
  const View& target = result == input ? x : result == filter ? w : y;
  std::vector<double> sums(target.count);
  for (int o = 0; o < y.count; ++o)
    for (int tap = 0; tap < w.count / w.dims[0]; ++tap) {
      const Index out = indexOf(o, y.dims);
      Index at = indexOf(tap, w.dims), in = out;
      at[0] = out[1];
      in[1] = out[1] / (w.dims[0] / groups) * w.dims[1] + at[1];
      bool inside = true;
      for (int i = 0; i < rank; ++i) {
        in[i + 2] = out[i + 2] * strides[i] - pads[i] + at[i + 2] * dilations[i];
        inside = inside && in[i + 2] >= 0 && in[i + 2] < x.dims[i + 2];
      }
      if (!inside) continue;
      const int xi = x.offset(in), wi = w.offset(at), yi = y.offset(out);
      if (result == input) sums[xi] += w.get(wi) * y.get(yi);
      if (result == filter) sums[wi] += x.get(xi) * y.get(yi);
      if (result == output) sums[yi] += x.get(xi) * w.get(wi);
    }
  for (int i = 0; i < target.count; ++i) target.set(i, sums[i]);
}
}  // namespace

// The arguments after the direction's name say which of a, b and c are x, w and y.
#define DIRECTION(Name, result, x, w, y)                                                                             \
  miopenStatus_t miopenConvolution##Name##GetSolution(miopenHandle_t, Tensor a, Tensor b, Conv conv, Tensor c,       \
                                                      size_t room, size_t* count, miopenConvSolution_t* solutions) { \
    EXPECT(room >= 1);                                                                                               \
    trace(__func__, View(a, 0).text() + View(b, 0).text() + View(c, 0).text() +                                      \
                        (isDeterministic(conv) ? " deterministic" : ""));                                            \
    const uint64_t id = isDeterministic(conv) ? 2 : searched[result] ? 3 : 1;                                        \
    *solutions = {0.5f * id, 0, id, miopenConvolutionAlgoDirect};                                                    \
    return *count = 1, miopenStatusSuccess;                                                                          \
  }                                                                                                                  \
  miopenStatus_t miopenConvolution##Name##GetSolutionWorkspaceSize(miopenHandle_t, Tensor, Tensor, Conv, Tensor,     \
                                                                   uint64_t id, size_t* bytes) {                     \
    return *bytes = workspaceOf(id), miopenStatusSuccess;                                                            \
  }                                                                                                                  \
  miopenStatus_t miopenConvolution##Name##GetWorkSpaceSize(miopenHandle_t, Tensor, Tensor, Conv, Tensor,             \
                                                           size_t* bytes) {                                          \
    return *bytes = searchWorkspace, miopenStatusSuccess;                                                            \
  }                                                                                                                  \
  miopenStatus_t miopenFindConvolution##Name##Algorithm(                                                             \
      miopenHandle_t, Tensor a, const void* aData, Tensor b, const void* bData, Conv conv, Tensor c, void* cData,    \
      int room, int* count, miopenConvAlgoPerf_t*, void* workspace, size_t bytes, bool exhaustive) {                 \
    EXPECT(room >= 1 && !exhaustive && !isDeterministic(conv) && bytes == searchWorkspace &&                         \
           origin(workspace, bytes));                                                                                \
    trace(__func__, View(a, aData).text() + View(b, bData).text() + View(c, cData).text());                          \
    searched[result] = true;                                                                                         \
    return *count = 1, miopenStatusSuccess;                                                                          \
  }                                                                                                                  \
  miopenStatus_t miopenConvolution##Name##Immediate(miopenHandle_t, Tensor aDesc, const void* aData, Tensor bDesc,   \
                                                    const void* bData, Conv conv, Tensor cDesc, void* cData,         \
                                                    void* workspace, size_t bytes, uint64_t id) {                    \
    const View a(aDesc, aData), b(bDesc, bData), c(cDesc, cData);                                                    \
    EXPECT(bytes >= workspaceOf(id) && (id == 2) == isDeterministic(conv));                                          \
    trace(__func__, a.text() + b.text() + c.text() + " solution " + std::to_string(id) + " workspace " +             \
                        origin(workspace, bytes));                                                                   \
    convolve(result, conv, x, w, y);                                                                                 \
    return miopenStatusSuccess;                                                                                      \
  }
DIRECTION(Forward, output, b, a, c)
DIRECTION(BackwardData, input, c, b, a)
DIRECTION(BackwardWeights, filter, b, c, a)

static miopenStatus_t addChannels(const char* function, const View& dy, const View& db) {
  trace(function, dy.text() + db.text());
  std::vector<double> sums(db.count);
  for (int i = 0; i < dy.count; ++i) sums.at(indexOf(i, dy.dims)[1]) += dy.get(i);
  for (int i = 0; i < db.count; ++i) db.set(i, sums[i]);
  return miopenStatusSuccess;
}

miopenStatus_t miopenConvolutionBackwardBias(miopenHandle_t, const void* alpha, Tensor dyDesc, const void* dyData,
                                             const void* beta, Tensor dbDesc, void* dbData) {
  if (std::getenv("NO_BIAS_GRADIENT")) return miopenStatusNotImplemented;
  expectPlain(alpha, beta);
  return addChannels(__func__, View(dyDesc, dyData).packed(), View(dbDesc, dbData).packed());
}
