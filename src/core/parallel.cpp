#include "core/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <thread>
#include <vector>

namespace gridwalk {

void in_parallel(int count, int jobs, const std::function<bool(int, int)>& work) {
  std::atomic<int> next = 0;
  std::atomic<bool> stop = false;
  std::vector<std::exception_ptr> errors(jobs);
  const auto worker = [&](int job) {
    try {
      while (!stop) {
        const int index = next++;
        if (index >= count) break;
        if (!work(index, job)) stop = true;
      }
    } catch (...) {
      errors[job] = std::current_exception();
      stop = true;
    }
  };
  std::vector<std::thread> threads;
  for (int job = 1; job < std::min(jobs, count); ++job) threads.emplace_back(worker, job);
  worker(0);
  for (std::thread& thread : threads) thread.join();
  for (const std::exception_ptr& error : errors) {
    if (error) std::rethrow_exception(error);
  }
}

}  // namespace gridwalk
