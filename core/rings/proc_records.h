// Records for what existed before the recording began, which the kernel does not announce. All have the time 0.
#pragma once

#include "core/rings/kernel_access.h"

#include <cstdint>
#include <vector>

namespace ember {

std::string taskFolderOf(int process, int thread);  // in /proc
std::vector<int> listProcesses();
std::vector<int> listThreads(int process);
int processOfThread(KernelAccess& kernel, int thread);  // 0 if there is none
// The value of a line of a thread's `status` file, other than its first. Empty if there is no such line.
std::string statusField(const std::string& status, const std::string& name);

// The names of these threads, and the process's mappings of code, or all of them. `id` is that of their event.
std::string describeProcess(KernelAccess& kernel, int process, const std::vector<int>& threads, std::uint64_t id,
                            bool includesData);
// The mappings of the kernel and its modules.
std::string describeKernel(KernelAccess& kernel, std::uint64_t id);

// Whether the kernel showed its addresses in this text of /proc/kallsyms, rather than zeros.
bool showsAddresses(std::string_view kallsyms);

}  // namespace ember
