#include "core/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

namespace gridwalk {

void in_parallel(int count, int jobs, const std::function<bool(int, int)>& work) {
  std::atomic<int> next = 0;
  std::atomic<bool> stop = false;
  std::mutex failing;
  std::map<int, std::exception_ptr> errors;
  const auto worker = [&](int job) {
    while (!stop) {
      const int index = next++;
      if (index >= count) break;
      try {
        if (!work(index, job)) stop = true;
      } catch (...) {
        const std::lock_guard lock(failing);
        errors[index] = std::current_exception();
        stop = true;
      }
    }
  };
  std::vector<std::thread> threads;
  for (int job = 1; job < std::min(jobs, count); ++job) threads.emplace_back(worker, job);
  worker(0);
  for (std::thread& thread : threads) thread.join();
  if (!errors.empty()) std::rethrow_exception(errors.begin()->second);
}

}  // namespace gridwalk
