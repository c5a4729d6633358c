// Two GPUs, in ROCm SMI's units. Like MI300, the second has no fan, no edge sensor and no throttle bits.
#include <rocm_smi/rocm_smi.h>
#include <stdio.h>

#define GIVE(...) \
  { return __VA_ARGS__, RSMI_STATUS_SUCCESS; }

rsmi_status_t rsmi_init(uint64_t flags) GIVE(0)
rsmi_status_t rsmi_shut_down(void) GIVE(0)
rsmi_status_t rsmi_num_monitor_devices(uint32_t* count) GIVE(*count = 2)
rsmi_status_t rsmi_version_str_get(rsmi_sw_component_t part, char* text, uint32_t n) GIVE(snprintf(text, n, "6.8"))
rsmi_status_t rsmi_dev_name_get(uint32_t gpu, char* text, size_t n) GIVE(snprintf(text, n, "Radeon %u", gpu))
rsmi_status_t rsmi_dev_serial_number_get(uint32_t gpu, char* text, uint32_t n) GIVE(snprintf(text, n, "S%u", gpu))
rsmi_status_t rsmi_dev_vbios_version_get(uint32_t gpu, char* text, uint32_t n) GIVE(snprintf(text, n, "V%u", gpu))
rsmi_status_t rsmi_dev_unique_id_get(uint32_t gpu, uint64_t* id) GIVE(*id = 0xabc0 + gpu)
rsmi_status_t rsmi_dev_pci_id_get(uint32_t gpu, uint64_t* id) GIVE(*id = gpu ? 0x21000c118 : 0x300)
rsmi_status_t rsmi_dev_id_get(uint32_t gpu, uint16_t* id) GIVE(*id = 0x740f)
rsmi_status_t rsmi_dev_vendor_id_get(uint32_t gpu, uint16_t* id) GIVE(*id = 0x1002)
rsmi_status_t rsmi_dev_subsystem_id_get(uint32_t gpu, uint16_t* id) GIVE(*id = 0xc34)
rsmi_status_t rsmi_dev_subsystem_vendor_id_get(uint32_t gpu, uint16_t* id) GIVE(*id = 0x1da2)
rsmi_status_t rsmi_dev_memory_total_get(uint32_t gpu, rsmi_memory_type_t type, uint64_t* bytes) GIVE(*bytes = 1000)
rsmi_status_t rsmi_dev_memory_usage_get(uint32_t gpu, rsmi_memory_type_t type, uint64_t* bytes) GIVE(*bytes = 300)
rsmi_status_t rsmi_dev_busy_percent_get(uint32_t gpu, uint32_t* percent) GIVE(*percent = 80)
rsmi_status_t rsmi_dev_memory_busy_percent_get(uint32_t gpu, uint32_t* percent) GIVE(*percent = 20)
rsmi_status_t rsmi_dev_fan_speed_get(uint32_t gpu, uint32_t fan, int64_t* speed) {
  return *speed = 51, gpu ? RSMI_STATUS_NOT_SUPPORTED : RSMI_STATUS_SUCCESS;
}
rsmi_status_t rsmi_dev_fan_speed_max_get(uint32_t gpu, uint32_t fan, uint64_t* speed) GIVE(*speed = 255)
rsmi_status_t rsmi_dev_power_get(uint32_t gpu, uint64_t* power, RSMI_POWER_TYPE* type) GIVE(*power = 150000000)
rsmi_status_t rsmi_dev_power_cap_get(uint32_t gpu, uint32_t sensor, uint64_t* cap) GIVE(*cap = 250000000)
rsmi_status_t rsmi_dev_power_cap_default_get(uint32_t gpu, uint64_t* cap) GIVE(*cap = 300000000)
rsmi_status_t rsmi_dev_power_cap_range_get(uint32_t gpu, uint32_t sensor, uint64_t* max, uint64_t* min)
    GIVE(*max = 350000000, *min = 100000000)
rsmi_status_t rsmi_dev_energy_count_get(uint32_t gpu, uint64_t* steps, float* resolution, uint64_t* stamp)
    GIVE(*steps = 4000, *resolution = 15.25f)
rsmi_status_t rsmi_dev_gpu_metrics_info_get(uint32_t gpu, rsmi_gpu_metrics_t* metrics)
    GIVE(metrics->indep_throttle_status = gpu ? UINT64_MAX : 1 | 1ULL << 36)

rsmi_status_t rsmi_dev_temp_metric_get(uint32_t gpu, uint32_t sensor, rsmi_temperature_metric_t metric,
                                       int64_t* value) {
  *value = (metric == RSMI_TEMP_CURRENT ? 45000 : 100000) + (sensor == RSMI_TEMP_TYPE_JUNCTION) * 10000;
  return gpu && sensor == RSMI_TEMP_TYPE_EDGE ? RSMI_STATUS_NOT_SUPPORTED : RSMI_STATUS_SUCCESS;
}

// As on GPUs without fixed levels, the present frequency stands between the lowest and the highest.
rsmi_status_t rsmi_dev_gpu_clk_freq_get(uint32_t gpu, rsmi_clk_type_t type, rsmi_frequencies_t* levels) {
  const uint64_t step = type == RSMI_CLK_TYPE_MEM ? 400000000 : 700000000;
  return *levels = (rsmi_frequencies_t){.num_supported = 3, .current = 1, .frequency = {step, 2 * step, 3 * step}},
         RSMI_STATUS_SUCCESS;
}
