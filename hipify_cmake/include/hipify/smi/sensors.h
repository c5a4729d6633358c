// Memory, load, temperature, power and clocks. ROCm SMI counts in microwatts, hertz and thousandths of a degree,
// and NVML in milliwatts, megahertz and degrees.
#ifndef HIPIFY_SMI_SENSORS_H
#define HIPIFY_SMI_SENSORS_H

#include <hipify/smi/library.h>
#include <sys/time.h>

static inline hipifySmiReturn_t hipifySmiDeviceGetMemoryInfo(hipifySmiDevice_t device, hipifySmiMemory_t* memory) {
  uint64_t total, used;
  HIPIFY_SMI_BEGIN(device && memory);
  HIPIFY_SMI_ASK(rsmi_dev_memory_total_get(hipifySmiIndexOf(device), RSMI_MEM_TYPE_VRAM, &total));
  HIPIFY_SMI_ASK(rsmi_dev_memory_usage_get(hipifySmiIndexOf(device), RSMI_MEM_TYPE_VRAM, &used));
  memory->total = total;
  memory->used = used;
  memory->free = total - used;
  return HIPIFY_SMI_SUCCESS;
}

static inline hipifySmiReturn_t hipifySmiDeviceGetUtilizationRates(hipifySmiDevice_t device,
                                                                   hipifySmiUtilization_t* load) {
  HIPIFY_SMI_BEGIN(device && load);
  HIPIFY_SMI_ASK(rsmi_dev_busy_percent_get(hipifySmiIndexOf(device), &load->gpu));
  return hipifySmiStatusOf(rsmi_dev_memory_busy_percent_get(hipifySmiIndexOf(device), &load->memory));
}

// Some GPUs, such as MI300, have no sensor at the edge of the chip. Their hottest spot stands in.
static inline hipifySmiReturn_t hipifySmiDegrees(hipifySmiDevice_t device, uint32_t sensor,
                                                 rsmi_temperature_metric_t metric, unsigned* degrees) {
  int64_t thousandths;
  rsmi_status_t status = rsmi_dev_temp_metric_get(hipifySmiIndexOf(device), sensor, metric, &thousandths);
  if (status == RSMI_STATUS_NOT_SUPPORTED && sensor == RSMI_TEMP_TYPE_EDGE)
    status = rsmi_dev_temp_metric_get(hipifySmiIndexOf(device), RSMI_TEMP_TYPE_JUNCTION, metric, &thousandths);
  HIPIFY_SMI_ASK(status);
  *degrees = thousandths > 0 ? (unsigned)(thousandths / 1000) : 0;
  return HIPIFY_SMI_SUCCESS;
}

static inline hipifySmiReturn_t hipifySmiDeviceGetTemperature(hipifySmiDevice_t device,
                                                              hipifySmiTemperatureSensors_t sensor, unsigned* degrees) {
  HIPIFY_SMI_BEGIN(device && degrees && sensor == HIPIFY_SMI_TEMPERATURE_GPU);
  return hipifySmiDegrees(device, RSMI_TEMP_TYPE_EDGE, RSMI_TEMP_CURRENT, degrees);
}

static inline hipifySmiReturn_t hipifySmiDeviceGetTemperatureThreshold(hipifySmiDevice_t device,
                                                                       hipifySmiTemperatureThresholds_t threshold,
                                                                       unsigned* degrees) {
  HIPIFY_SMI_BEGIN(device && degrees);
  switch (threshold) {
    case HIPIFY_SMI_TEMPERATURE_THRESHOLD_SHUTDOWN:
      return hipifySmiDegrees(device, RSMI_TEMP_TYPE_EDGE, RSMI_TEMP_EMERGENCY, degrees);
    case HIPIFY_SMI_TEMPERATURE_THRESHOLD_SLOWDOWN:
      return hipifySmiDegrees(device, RSMI_TEMP_TYPE_EDGE, RSMI_TEMP_CRITICAL, degrees);
    case HIPIFY_SMI_TEMPERATURE_THRESHOLD_MEM_MAX:
      return hipifySmiDegrees(device, RSMI_TEMP_TYPE_MEMORY, RSMI_TEMP_CRITICAL, degrees);
    default: return HIPIFY_SMI_ERROR_NOT_SUPPORTED;
  }
}

static inline hipifySmiReturn_t hipifySmiDeviceGetFanSpeed(hipifySmiDevice_t device, unsigned* percent) {
  int64_t speed;
  uint64_t fastest;
  HIPIFY_SMI_BEGIN(device && percent);
  HIPIFY_SMI_ASK(rsmi_dev_fan_speed_get(hipifySmiIndexOf(device), 0, &speed));
  HIPIFY_SMI_ASK(rsmi_dev_fan_speed_max_get(hipifySmiIndexOf(device), 0, &fastest));
  if (fastest == 0) return HIPIFY_SMI_ERROR_NOT_SUPPORTED;
  *percent = (unsigned)((uint64_t)speed * 100 / fastest);
  return HIPIFY_SMI_SUCCESS;
}

static inline hipifySmiReturn_t hipifySmiDeviceGetPowerUsage(hipifySmiDevice_t device, unsigned* milliwatts) {
  uint64_t microwatts;
  RSMI_POWER_TYPE kind;
  HIPIFY_SMI_BEGIN(device && milliwatts);
  HIPIFY_SMI_ASK(rsmi_dev_power_get(hipifySmiIndexOf(device), &microwatts, &kind));
  *milliwatts = (unsigned)(microwatts / 1000);
  return HIPIFY_SMI_SUCCESS;
}

static inline hipifySmiReturn_t hipifySmiDeviceGetPowerManagementLimit(hipifySmiDevice_t device, unsigned* milliwatts) {
  uint64_t microwatts;
  HIPIFY_SMI_BEGIN(device && milliwatts);
  HIPIFY_SMI_ASK(rsmi_dev_power_cap_get(hipifySmiIndexOf(device), 0, &microwatts));
  *milliwatts = (unsigned)(microwatts / 1000);
  return HIPIFY_SMI_SUCCESS;
}

static inline hipifySmiReturn_t hipifySmiDeviceGetPowerManagementDefaultLimit(hipifySmiDevice_t device,
                                                                              unsigned* milliwatts) {
  uint64_t microwatts;
  HIPIFY_SMI_BEGIN(device && milliwatts);
  HIPIFY_SMI_ASK(rsmi_dev_power_cap_default_get(hipifySmiIndexOf(device), &microwatts));
  *milliwatts = (unsigned)(microwatts / 1000);
  return HIPIFY_SMI_SUCCESS;
}

static inline hipifySmiReturn_t hipifySmiDeviceGetPowerManagementLimitConstraints(hipifySmiDevice_t device,
                                                                                  unsigned* lowest, unsigned* highest) {
  uint64_t low, high;
  HIPIFY_SMI_BEGIN(device && lowest && highest);
  HIPIFY_SMI_ASK(rsmi_dev_power_cap_range_get(hipifySmiIndexOf(device), 0, &high, &low));
  *lowest = (unsigned)(low / 1000);
  *highest = (unsigned)(high / 1000);
  return HIPIFY_SMI_SUCCESS;
}

static inline hipifySmiReturn_t hipifySmiDeviceGetTotalEnergyConsumption(hipifySmiDevice_t device,
                                                                         unsigned long long* millijoules) {
  uint64_t steps, stamp;
  float microjoulesPerStep;
  HIPIFY_SMI_BEGIN(device && millijoules);
  HIPIFY_SMI_ASK(rsmi_dev_energy_count_get(hipifySmiIndexOf(device), &steps, &microjoulesPerStep, &stamp));
  *millijoules = (unsigned long long)((double)steps * microjoulesPerStep / 1000);
  return HIPIFY_SMI_SUCCESS;
}

static inline hipifySmiReturn_t hipifySmiFrequencies(hipifySmiDevice_t device, hipifySmiClockType_t type,
                                                     rsmi_frequencies_t* levels) {
  const rsmi_clk_type_t theirs = type == HIPIFY_SMI_CLOCK_MEM ? RSMI_CLK_TYPE_MEM : RSMI_CLK_TYPE_SYS;
  if (type > HIPIFY_SMI_CLOCK_MEM) return HIPIFY_SMI_ERROR_NOT_SUPPORTED;
  return hipifySmiStatusOf(rsmi_dev_gpu_clk_freq_get(hipifySmiIndexOf(device), theirs, levels));
}

static inline hipifySmiReturn_t hipifySmiDeviceGetClockInfo(hipifySmiDevice_t device, hipifySmiClockType_t type,
                                                            unsigned* megahertz) {
  rsmi_frequencies_t levels;
  HIPIFY_SMI_BEGIN(device && megahertz);
  HIPIFY_SMI_TRY(hipifySmiFrequencies(device, type, &levels));
  if (levels.current >= levels.num_supported) return HIPIFY_SMI_ERROR_NO_DATA;
  *megahertz = (unsigned)(levels.frequency[levels.current] / 1000000);
  return HIPIFY_SMI_SUCCESS;
}

static inline hipifySmiReturn_t hipifySmiDeviceGetMaxClockInfo(hipifySmiDevice_t device, hipifySmiClockType_t type,
                                                               unsigned* megahertz) {
  rsmi_frequencies_t levels;
  uint64_t highest = 0;
  uint32_t level;
  HIPIFY_SMI_BEGIN(device && megahertz);
  HIPIFY_SMI_TRY(hipifySmiFrequencies(device, type, &levels));
  for (level = 0; level < levels.num_supported; ++level)
    if (levels.frequency[level] > highest) highest = levels.frequency[level];
  *megahertz = (unsigned)(highest / 1000000);
  return HIPIFY_SMI_SUCCESS;
}

// The bits are the amdgpu driver's. A GPU that does not report them has all of them set.
static inline hipifySmiReturn_t hipifySmiDeviceGetCurrentClocksReasons(hipifySmiDevice_t device,
                                                                       unsigned long long* reasons) {
  const uint64_t powerOrCurrent = 0xffffffffULL, temperature = 0xffffULL << 32;
  rsmi_gpu_metrics_t metrics;
  uint64_t bits;
  HIPIFY_SMI_BEGIN(device && reasons);
  HIPIFY_SMI_ASK(rsmi_dev_gpu_metrics_info_get(hipifySmiIndexOf(device), &metrics));
  bits = metrics.indep_throttle_status;
  if (bits == ~(uint64_t)0) return HIPIFY_SMI_ERROR_NOT_SUPPORTED;
  *reasons = (bits & powerOrCurrent ? hipifySmiReasonSwPowerCap : 0) |
             (bits & temperature ? hipifySmiReasonSwThermalSlowdown : 0) |
             (bits & ~(powerOrCurrent | temperature) ? hipifySmiReasonHwSlowdown : 0);
  return HIPIFY_SMI_SUCCESS;
}

static inline hipifySmiReturn_t hipifySmiReading(hipifySmiDevice_t device, hipifySmiSamplingType_t type,
                                                 unsigned* value) {
  switch (type) {
    case HIPIFY_SMI_TOTAL_POWER_SAMPLES: return hipifySmiDeviceGetPowerUsage(device, value);
    case HIPIFY_SMI_PROCESSOR_CLK_SAMPLES: return hipifySmiDeviceGetClockInfo(device, HIPIFY_SMI_CLOCK_SM, value);
    case HIPIFY_SMI_MEMORY_CLK_SAMPLES: return hipifySmiDeviceGetClockInfo(device, HIPIFY_SMI_CLOCK_MEM, value);
    case HIPIFY_SMI_GPU_UTILIZATION_SAMPLES:
      return hipifySmiStatusOf(rsmi_dev_busy_percent_get(hipifySmiIndexOf(device), value));
    case HIPIFY_SMI_MEMORY_UTILIZATION_SAMPLES:
      return hipifySmiStatusOf(rsmi_dev_memory_busy_percent_get(hipifySmiIndexOf(device), value));
    default: return HIPIFY_SMI_ERROR_NOT_SUPPORTED;
  }
}

// ROCm keeps no history, so there is one sample: the present reading.
static inline hipifySmiReturn_t hipifySmiDeviceGetSamples(hipifySmiDevice_t device, hipifySmiSamplingType_t type,
                                                          unsigned long long lastSeen, hipifySmiValueType_t* valueType,
                                                          unsigned* count, hipifySmiSample_t* samples) {
  hipifySmiSample_t sample = {0, {0}};
  struct timeval now;
  HIPIFY_SMI_BEGIN(device && valueType && count && (!samples || *count > 0));
  HIPIFY_SMI_TRY(hipifySmiReading(device, type, &sample.sampleValue.uiVal));
  gettimeofday(&now, NULL);
  sample.timeStamp = (unsigned long long)now.tv_sec * 1000000 + (unsigned long long)now.tv_usec;
  if (sample.timeStamp <= lastSeen) return HIPIFY_SMI_ERROR_NOT_FOUND;
  *valueType = HIPIFY_SMI_VALUE_TYPE_UNSIGNED_INT;
  *count = 1;
  if (samples) *samples = sample;
  return HIPIFY_SMI_SUCCESS;
}

#endif
