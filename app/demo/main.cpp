// A small photo lab to try a profiler on. Unless given --fixed, it walks its images column by column and leaks a buffer
// for each. Its workers queue for one lock, whose holder sleeps.
#include "app/demo/stages.h"

#include <pthread.h>

#include <chrono>
#include <cstdio>
#include <mutex>
#include <string>
#include <thread>

namespace {

constexpr unsigned worker_count = 4;
constexpr unsigned photos_per_worker = 16;

std::mutex album_lock;
std::uint32_t album_checksum = 0;  // a sum, so the order of arrival does not matter

[[gnu::noinline]] void wait_for_upload() {
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
}

[[gnu::noinline]] void publish(const Image& thumbnail) {
    const unsigned exposure = median_brightness(thumbnail);
    const std::scoped_lock lock(album_lock);
    album_checksum += checksum(thumbnail) + exposure;
    wait_for_upload();
}

[[gnu::noinline]] void run_worker(unsigned worker, bool is_fixed) {
    pthread_setname_np(pthread_self(), ("worker-" + std::to_string(worker)).c_str());
    Image photo{1024, 4096};
    for (unsigned shot = 0; shot < photos_per_worker; ++shot) {
        render_scene(photo, worker * photos_per_worker + shot);
        develop(photo, is_fixed ? Walk::ByRows : Walk::ByColumns);
        const Image thumbnail = make_thumbnail(photo);
        const Pixel* packet = pack_for_upload(thumbnail);
        publish(thumbnail);
        if (is_fixed)
            delete[] packet;
    }
}

}  // namespace

int main(int argc, char** argv) {
    const bool is_fixed = argc == 2 && std::string_view(argv[1]) == "--fixed";
    if (argc > 1 && !is_fixed) {
        std::fputs("usage: emberscope-demo [--fixed]\n", stderr);
        return 2;
    }

    std::printf("Developing %u photos on %u threads, %s.\n", worker_count * photos_per_worker, worker_count,
                is_fixed ? "row by row" : "column by column");
    std::fflush(stdout);

    const auto start = std::chrono::steady_clock::now();
    std::vector<std::thread> workers;
    for (unsigned worker = 1; worker <= worker_count; ++worker)
        workers.emplace_back(run_worker, worker, is_fixed);
    for (std::thread& worker : workers)
        worker.join();

    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
    std::printf("Done in %.2f s, checksum %08x.\n", elapsed.count(), album_checksum);
}
