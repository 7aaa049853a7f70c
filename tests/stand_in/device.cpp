// A stand-in `cuda` device for a CPU build of torch. It is no GPU.
//
// Memory is the host's. Each kernel labels its operands as CPU tensors, runs the CPU's kernel and
// labels the results as CUDA tensors. So the numbers are real, and the autograd engine runs
// backward on its own device thread, with its own device checks.

#include <ATen/SparseCsrTensorImpl.h>
#include <ATen/SparseTensorImpl.h>
#include <ATen/core/dispatch/Dispatcher.h>
#include <ATen/detail/CUDAHooksInterface.h>
#include <c10/core/CPUAllocator.h>
#include <c10/core/impl/DeviceGuardImplInterface.h>
#include <torch/library.h>

#include <mutex>

using namespace c10;

static constexpr DeviceIndex kDevices = 2;
static thread_local DeviceIndex current = 0;

extern "C" {
long stand_in_kernels = 0;
int stand_in_count() { return kDevices; }
int stand_in_current() { return current; }
void stand_in_set(int index) { current = index; }
}

// What torch asks of any device. Kernels end before they return, so streams and events are idle.

struct Guard : impl::DeviceGuardImplInterface {
  DeviceType type() const override { return kCUDA; }
  Device getDevice() const override { return Device(kCUDA, current); }
  void setDevice(Device device) const override {
    if (device.has_index()) current = device.index();
  }
  Device exchangeDevice(Device device) const override {
    auto before = getDevice();
    setDevice(device);
    return before;
  }
  void uncheckedSetDevice(Device device) const noexcept override { setDevice(device); }
  Stream getStream(Device device) const override { return Stream(Stream::DEFAULT, device); }
  Stream getDefaultStream(Device device) const override { return getStream(device); }
  Stream exchangeStream(Stream stream) const override { return stream; }
  DeviceIndex deviceCount() const noexcept override { return kDevices; }
  void record(void**, const Stream&, DeviceIndex, EventFlag) const override {}
  void block(void*, const Stream&) const override {}
  bool queryEvent(void*) const override { return true; }
  bool queryStream(const Stream&) const override { return true; }
  void synchronizeStream(const Stream&) const override {}
  void synchronizeDevice(DeviceIndex) const override {}
};

struct HostMemory : Allocator {
  DataPtr allocate(size_t size) override {
    auto memory = GetCPUAllocator()->allocate(size);
    memory.unsafe_set_device(Device(kCUDA, current));
    return memory;
  }
  void copy_data(void* to, const void* from, size_t size) const override {
    default_copy_data(to, from, size);
  }
};

namespace at {
struct CUDAHooks : CUDAHooksInterface {
  CUDAHooks(CUDAHooksArgs) {}
  void init() const override {}
  bool hasCUDA() const override { return true; }
  bool isBuilt() const override { return true; }
  bool isAvailable() const override { return true; }
  bool hasPrimaryContext(DeviceIndex) const override { return true; }
  DeviceIndex deviceCount() const override { return kDevices; }
  int getNumGPUs() const override { return kDevices; }
  DeviceIndex getCurrentDevice() const override { return current; }
  Allocator* getPinnedMemoryAllocator() const override { return GetCPUAllocator(); }
};
REGISTER_CUDA_HOOKS(CUDAHooks);
}  // namespace at

// Labels

// A tensor's device is a protected member, which only a subclass can name.
struct Opened : TensorImpl {
  static auto device_member() { return &Opened::device_opt_; }
};

static void label(const at::Tensor& tensor, Device device) {
  if (!tensor.defined() || tensor.is_meta()) return;
  auto* impl = tensor.unsafeGetTensorImpl();
  if (tensor.is_sparse()) {
    auto* sparse = static_cast<at::SparseTensorImpl*>(impl);
    for (auto& part : {sparse->indices(), sparse->values()}) label(part, device);
  } else if (impl->is_sparse_compressed()) {
    auto* sparse = static_cast<at::SparseCsrTensorImpl*>(impl);
    for (auto& part : {sparse->compressed_indices(), sparse->plain_indices(), sparse->values()})
      label(part, device);
  } else if (impl->has_storage()) {
    auto* storage = impl->unsafe_storage().unsafeGetStorageImpl();
    storage->_mutable_data_ptr_no_checks().unsafe_set_device(device);
  }
  impl->_change_backend_component_keys(device);
  impl->*Opened::device_member() = device;
}

template <class Visit>
static void each_tensor(const IValue& value, Visit visit) {
  if (value.isTensor() && value.toTensor().defined()) visit(value.toTensor());
  if (value.isList())
    for (auto& item : value.toListRef()) each_tensor(item, visit);
}

// One call's operands. They are labelled as the CPU's for as long as this lives.
struct Operands {
  std::vector<std::pair<at::Tensor, Device>> tensors;
  std::vector<Storage> storages;
  std::optional<Device> device, other;

  Operands(const FunctionSchema& schema, Stack& stack) {
    auto value = stack.end() - schema.arguments().size();
    for (auto& argument : schema.arguments()) take(schema.name(), argument, *value++);
    TORCH_CHECK(!(device && other),
                "Expected all tensors to be on the same device, but found at least two devices, ",
                *device, " and ", *other, "! (stand-in, ", schema.name(), ")");
    device = device.value_or(other.value_or(Device(kCUDA, current)));
    for (auto& [tensor, own] : tensors)
      if (own.is_cuda()) label(tensor, kCPU);
    for (auto& storage : storages) storage.mutable_data_ptr().unsafe_set_device(kCPU);
  }

  ~Operands() {
    for (auto& storage : storages) storage.mutable_data_ptr().unsafe_set_device(*device);
    for (auto& [tensor, own] : tensors)
      if (own.is_cuda()) label(tensor, own);
  }

  // As on a GPU, a copy, an index and a 0-dim tensor that is only read may come from the CPU.
  void take(const std::string& name, const Argument& argument, IValue& value) {
    TORCH_CHECK(!value.isGenerator(), "Expected a 'cuda' device type for generator but found 'cpu'");
    if (value.isDevice() && value.toDevice().is_cuda()) {
      device = value.toDevice().has_index() ? value.toDevice() : Device(kCUDA, current);
      value = Device(kCPU);
    }
    if (value.isStorage() && value.toStorage().device().is_cuda())
      storages.push_back(value.toStorage());
    bool anywhere = name == "aten::copy_" || name == "aten::is_set_to" ||
                    (argument.name() == "indices" && name.find("index") != std::string::npos);
    bool written = argument.alias_info() && argument.alias_info()->isWrite();
    each_tensor(value, [&](const at::Tensor& tensor) {
      tensors.emplace_back(tensor, tensor.device());
      if (anywhere || (tensor.is_cpu() && tensor.dim() == 0 && !written)) return;
      if (tensor.is_cuda() && !device) device = tensor.device();
      if (tensor.device() != device) other = tensor.device();
    });
  }

  bool hold(const at::Tensor& result) const {
    return std::ranges::any_of(tensors, [&](auto& given) { return given.first.is_same(result); });
  }
};

// Kernels

static DispatchKeySet cpu_keys(const OperatorHandle& op, const Operands& operands) {
  using Key = DispatchKey;
  DispatchKeySet keys, layouts({Key::SparseCPU, Key::SparseCsrCPU, Key::NestedTensorCPU});
  if (op.hasComputedKernelForDispatchKey(Key::CPU)) keys = keys.add(Key::CPU);
  if (op.hasKernelForDispatchKey(Key::BackendSelect)) keys = keys.add(Key::BackendSelect);
  for (auto& given : operands.tensors) keys = keys | (given.first.key_set() & layouts);
  return keys;
}

static void run_on_cpu(const OperatorHandle& op, DispatchKeySet, Stack* stack) {
  static std::recursive_mutex one_at_a_time;  // another thread must not see a changed label
  std::lock_guard lock(one_at_a_time);
  ++stand_in_kernels;
  Operands operands(op.schema(), *stack);
  impl::ExcludeDispatchKeyGuard below_autograd(
      autograd_dispatch_keyset_with_ADInplaceOrView | autocast_dispatch_keyset |
      DispatchKeySet({DispatchKey::Python, DispatchKey::PythonTLSSnapshot}));
  op.redispatchBoxed(cpu_keys(op, operands), stack);
  for (auto result = stack->end() - op.schema().returns().size(); result != stack->end(); ++result)
    each_tensor(*result, [&](const at::Tensor& tensor) {
      if (!operands.hold(tensor)) label(tensor, *operands.device);
    });
}

// These have one kernel for every device, which looks at the label to choose what to call.
static bool chooses_by_device(const OperatorName& op) {
  return op.overload_name.empty() && (op.name == "aten::copy_" || op.name == "aten::convolution" ||
                                      op.name == "aten::convolution_backward");
}

static void register_kernels(DispatchKey cpu, DispatchKey cuda) {
  auto* library = new torch::Library(torch::Library::IMPL, "aten", cuda, __FILE__, __LINE__);
  for (auto& name : Dispatcher::singleton().getAllOpNames()) {
    auto op = Dispatcher::singleton().findSchema(name);
    if (!op || !name.name.starts_with("aten::") || op->hasKernelForDispatchKey(cuda)) continue;
    if (op->hasKernelForDispatchKey(cpu) || (cpu == DispatchKey::CPU && chooses_by_device(name)))
      library->impl(toString(name).c_str(), torch::CppFunction::makeFromBoxedFunction<&run_on_cpu>());
  }
}

extern "C" void stand_in_install() {
  impl::device_guard_impl_registry[size_t(kCUDA)].store(new Guard);
  SetAllocator(kCUDA, new HostMemory);
  register_kernels(DispatchKey::CPU, DispatchKey::CUDA);
  register_kernels(DispatchKey::SparseCPU, DispatchKey::SparseCUDA);
  register_kernels(DispatchKey::SparseCsrCPU, DispatchKey::SparseCsrCUDA);
  register_kernels(DispatchKey::NestedTensorCPU, DispatchKey::NestedTensorCUDA);
}

extern "C" void stand_in_resize(StorageImpl* storage, size_t size) {
  auto memory = HostMemory().allocate(size);
  if (size && storage->nbytes())
    memcpy(memory.get(), storage->data(), std::min(size, storage->nbytes()));
  storage->set_data_ptr_noswap(std::move(memory));
  storage->set_nbytes(size);
}
