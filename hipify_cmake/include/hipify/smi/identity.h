// Finds GPUs, and tells their names, addresses and versions.
#ifndef HIPIFY_SMI_IDENTITY_H
#define HIPIFY_SMI_IDENTITY_H

#include <hipify/smi/library.h>
#include <stdio.h>

// ROCm SMI cuts some texts short in silence, so it always gets this much room.
enum { hipifySmiTextBytes = 256 };

static inline hipifySmiReturn_t hipifySmiGiveText(const char* text, char* place, unsigned bytes) {
  if (strlen(text) >= bytes) return HIPIFY_SMI_ERROR_INSUFFICIENT_SIZE;
  strcpy(place, text);
  return HIPIFY_SMI_SUCCESS;
}

static inline hipifySmiReturn_t hipifySmiSystemGetDriverVersion(char* version, unsigned bytes) {
  char text[hipifySmiTextBytes] = "";
  HIPIFY_SMI_BEGIN(version != NULL);
  HIPIFY_SMI_ASK(rsmi_version_str_get(RSMI_SW_COMP_DRIVER, text, sizeof text - 1));
  return hipifySmiGiveText(text, version, bytes);
}

static inline hipifySmiReturn_t hipifySmiSystemGetCudaDriverVersion(int* version) {
  HIPIFY_SMI_BEGIN(version != NULL);
  *version = HIPIFY_EMULATED_VERSION;
  return HIPIFY_SMI_SUCCESS;
}

static inline hipifySmiReturn_t hipifySmiDeviceGetName(hipifySmiDevice_t device, char* name, unsigned bytes) {
  char text[hipifySmiTextBytes] = "";
  HIPIFY_SMI_BEGIN(device && name);
  HIPIFY_SMI_ASK(rsmi_dev_name_get(hipifySmiIndexOf(device), text, sizeof text - 1));
  return hipifySmiGiveText(text, name, bytes);
}

static inline hipifySmiReturn_t hipifySmiDeviceGetSerial(hipifySmiDevice_t device, char* serial, unsigned bytes) {
  char text[hipifySmiTextBytes] = "";
  HIPIFY_SMI_BEGIN(device && serial);
  HIPIFY_SMI_ASK(rsmi_dev_serial_number_get(hipifySmiIndexOf(device), text, sizeof text - 1));
  return hipifySmiGiveText(text, serial, bytes);
}

static inline hipifySmiReturn_t hipifySmiDeviceGetVbiosVersion(hipifySmiDevice_t device, char* version,
                                                               unsigned bytes) {
  char text[hipifySmiTextBytes] = "";
  HIPIFY_SMI_BEGIN(device && version);
  HIPIFY_SMI_ASK(rsmi_dev_vbios_version_get(hipifySmiIndexOf(device), text, sizeof text - 1));
  return hipifySmiGiveText(text, version, bytes);
}

// In the form that ROCR_VISIBLE_DEVICES takes.
static inline hipifySmiReturn_t hipifySmiDeviceGetUUID(hipifySmiDevice_t device, char* uuid, unsigned bytes) {
  char text[hipifySmiTextBytes];
  uint64_t id;
  HIPIFY_SMI_BEGIN(device && uuid);
  HIPIFY_SMI_ASK(rsmi_dev_unique_id_get(hipifySmiIndexOf(device), &id));
  snprintf(text, sizeof text, "GPU-%016llx", (unsigned long long)id);
  return hipifySmiGiveText(text, uuid, bytes);
}

static inline hipifySmiReturn_t hipifySmiDeviceGetPciInfo(hipifySmiDevice_t device, hipifySmiPciInfo_t* pci) {
  const uint32_t index = hipifySmiIndexOf(device);
  uint64_t address;
  uint16_t product, vendor, board, boardVendor;
  unsigned function;
  HIPIFY_SMI_BEGIN(device && pci);
  HIPIFY_SMI_ASK(rsmi_dev_pci_id_get(index, &address));
  HIPIFY_SMI_ASK(rsmi_dev_id_get(index, &product));
  HIPIFY_SMI_ASK(rsmi_dev_vendor_id_get(index, &vendor));
  HIPIFY_SMI_ASK(rsmi_dev_subsystem_id_get(index, &board));
  HIPIFY_SMI_ASK(rsmi_dev_subsystem_vendor_id_get(index, &boardVendor));
  pci->domain = (unsigned)(address >> 32);
  pci->bus = address >> 8 & 0xff;
  pci->device = address >> 3 & 0x1f;
  function = address & 7;
  pci->pciDeviceId = (unsigned)product << 16 | vendor;
  pci->pciSubSystemId = (unsigned)board << 16 | boardVendor;
  snprintf(pci->busId, sizeof pci->busId, "%08X:%02X:%02X.%X", pci->domain, pci->bus, pci->device, function);
  snprintf(pci->busIdLegacy, sizeof pci->busIdLegacy, "%04X:%02X:%02X.%X", pci->domain & 0xffff, pci->bus, pci->device,
           function);
  return HIPIFY_SMI_SUCCESS;
}

static inline hipifySmiReturn_t hipifySmiDeviceGetCount(unsigned* count) {
  HIPIFY_SMI_BEGIN(count != NULL);
  return hipifySmiStatusOf(rsmi_num_monitor_devices(count));
}

static inline hipifySmiReturn_t hipifySmiDeviceGetIndex(hipifySmiDevice_t device, unsigned* index) {
  HIPIFY_SMI_BEGIN(device && index);
  *index = hipifySmiIndexOf(device);
  return HIPIFY_SMI_SUCCESS;
}

static inline hipifySmiReturn_t hipifySmiDeviceGetHandleByIndex(unsigned index, hipifySmiDevice_t* device) {
  unsigned count;
  HIPIFY_SMI_TRY(hipifySmiDeviceGetCount(&count));
  HIPIFY_SMI_BEGIN(device && index < count);
  *device = (hipifySmiDevice_t)((uintptr_t)index + 1);
  return HIPIFY_SMI_SUCCESS;
}

static inline hipifySmiReturn_t hipifySmiDeviceGetHandleByUUID(const char* uuid, hipifySmiDevice_t* device) {
  char text[HIPIFY_SMI_DEVICE_UUID_BUFFER_SIZE];
  hipifySmiDevice_t each;
  unsigned index;
  HIPIFY_SMI_BEGIN(uuid && device);
  for (index = 0; hipifySmiDeviceGetHandleByIndex(index, &each) == HIPIFY_SMI_SUCCESS; ++index)
    if (hipifySmiDeviceGetUUID(each, text, sizeof text) == HIPIFY_SMI_SUCCESS && strcmp(text, uuid) == 0)
      return hipifySmiDeviceGetHandleByIndex(index, device);
  return HIPIFY_SMI_ERROR_NOT_FOUND;
}

// The domain and the function may be left out.
static inline hipifySmiReturn_t hipifySmiDeviceGetHandleByPciBusId(const char* text, hipifySmiDevice_t* device) {
  const uint64_t withoutPartition = 0xffffffff0000ffffULL;
  unsigned domain, bus, slot, function = 0, index, count;
  uint64_t address;
  HIPIFY_SMI_BEGIN(text && device);
  if (sscanf(text, "%x:%x:%x.%x", &domain, &bus, &slot, &function) < 3) {
    domain = 0;
    HIPIFY_SMI_BEGIN(sscanf(text, "%x:%x.%x", &bus, &slot, &function) >= 2);
  }
  HIPIFY_SMI_TRY(hipifySmiDeviceGetCount(&count));
  for (index = 0; index < count; ++index) {
    HIPIFY_SMI_ASK(rsmi_dev_pci_id_get(index, &address));
    if ((address & withoutPartition) == ((uint64_t)domain << 32 | bus << 8 | slot << 3 | function))
      return hipifySmiDeviceGetHandleByIndex(index, device);
  }
  return HIPIFY_SMI_ERROR_NOT_FOUND;
}

#endif
