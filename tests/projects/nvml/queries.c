// Asks each GPU everything that is adapted.
#include <nvml.h>
#include <stdio.h>

#define SHOW(what, call, ...)                          \
  do {                                                 \
    const nvmlReturn_t status = call;                  \
    printf("%s: ", what);                              \
    if (status == NVML_SUCCESS) printf(__VA_ARGS__);   \
    puts(status ? nvmlErrorString(status) : "");       \
  } while (0)

static char text[NVML_DEVICE_UUID_V2_BUFFER_SIZE];
static unsigned value, other;
static unsigned long long wide;

static void identify(nvmlDevice_t gpu) {
  nvmlPciInfo_t pci;
  nvmlDevice_t found;
  SHOW("index", nvmlDeviceGetIndex(gpu, &value), "%u", value);
  SHOW("name", nvmlDeviceGetName(gpu, text, sizeof text), "%s", text);
  SHOW("name without room", nvmlDeviceGetName(gpu, text, 8), "%s", text);
  SHOW("serial", nvmlDeviceGetSerial(gpu, text, sizeof text), "%s", text);
  SHOW("firmware", nvmlDeviceGetVbiosVersion(gpu, text, sizeof text), "%s", text);
  SHOW("UUID", nvmlDeviceGetUUID(gpu, text, sizeof text), "%s", text);
  SHOW("by UUID", nvmlDeviceGetHandleByUUID(text, &found), "%d", found == gpu);
  SHOW("PCI", nvmlDeviceGetPciInfo(gpu, &pci), "%s %s %x %x", pci.busId, pci.busIdLegacy, pci.pciDeviceId,
       pci.pciSubSystemId);
  SHOW("by address", nvmlDeviceGetHandleByPciBusId(pci.busId, &found), "%d", found == gpu);
  SHOW("by short address", nvmlDeviceGetHandleByPciBusId("03:00.0", &found), "%d", found != gpu);
  SHOW("by another address", nvmlDeviceGetHandleByPciBusId("0000:04:00.0", &found), "found");
}

static void measure(nvmlDevice_t gpu) {
  nvmlMemory_t memory;
  nvmlUtilization_t load;
  nvmlValueType_t type;
  nvmlSample_t samples[4];
  SHOW("memory", nvmlDeviceGetMemoryInfo(gpu, &memory), "%llu %llu %llu", memory.total, memory.used, memory.free);
  SHOW("load", nvmlDeviceGetUtilizationRates(gpu, &load), "%u %u", load.gpu, load.memory);
  SHOW("slowdown", nvmlDeviceGetTemperatureThreshold(gpu, NVML_TEMPERATURE_THRESHOLD_SLOWDOWN, &value), "%u", value);
  SHOW("power", nvmlDeviceGetPowerUsage(gpu, &value), "%u", value);
  SHOW("limit", nvmlDeviceGetPowerManagementLimit(gpu, &value), "%u", value);
  SHOW("default limit", nvmlDeviceGetPowerManagementDefaultLimit(gpu, &value), "%u", value);
  SHOW("limits", nvmlDeviceGetPowerManagementLimitConstraints(gpu, &value, &other), "%u %u", value, other);
  SHOW("energy", nvmlDeviceGetTotalEnergyConsumption(gpu, &wide), "%llu", wide);
  SHOW("clock", nvmlDeviceGetClockInfo(gpu, NVML_CLOCK_SM, &value), "%u", value);
  SHOW("highest memory clock", nvmlDeviceGetMaxClockInfo(gpu, NVML_CLOCK_MEM, &value), "%u", value);
  SHOW("video clock", nvmlDeviceGetClockInfo(gpu, NVML_CLOCK_VIDEO, &value), "%u", value);
  value = 4;
  SHOW("samples", nvmlDeviceGetSamples(gpu, NVML_GPU_UTILIZATION_SAMPLES, 0, &type, &value, samples), "%u of %u", value,
       samples[0].sampleValue.uiVal);
}

int main(void) {
  nvmlDevice_t gpu;
  int version;
  SHOW("too early", nvmlDeviceGetCount(&value), "%u", value);
  nvmlInit();
  SHOW("count", nvmlDeviceGetCount(&value), "%u", value);
  SHOW("driver", nvmlSystemGetDriverVersion(text, sizeof text), "%s", text);
  SHOW("CUDA", nvmlSystemGetCudaDriverVersion(&version), "%d", NVML_CUDA_DRIVER_VERSION_MAJOR(version));
  for (unsigned index = 0; nvmlDeviceGetHandleByIndex(index, &gpu) == NVML_SUCCESS; ++index) {
    SHOW("temperature", nvmlDeviceGetTemperature(gpu, NVML_TEMPERATURE_GPU, &value), "%u", value);
    SHOW("fan", nvmlDeviceGetFanSpeed(gpu, &value), "%u", value);
    SHOW("slowed by power and heat", nvmlDeviceGetCurrentClocksThrottleReasons(gpu, &wide), "%d",
         wide == (nvmlClocksThrottleReasonSwPowerCap | nvmlClocksEventReasonSwThermalSlowdown));
  }
  identify(gpu);
  measure(gpu);
  nvmlShutdown();
  SHOW("too late", nvmlShutdown(), "stopped");
}
