// Allocations whose owners, sizes and lifetimes are known.
#include <cstdlib>
#include <map>
#include <string>

void* volatile kept;

[[gnu::always_inline]] inline void remember() {
    kept = std::malloc(1000);
}

[[gnu::noinline]] void leak(int count) {
    for (int block = 0; block < count; ++block)
        remember();
}

[[gnu::noinline]] void spike() {
    char* volatile blocks[8];
    for (auto& block : blocks)
        block = new char[1'000'000];
    for (auto& block : blocks)
        delete[] block;
}

[[gnu::noinline]] void churn() {
    std::map<int, std::string> words;
    for (int word = 0; word < 5000; ++word)
        words[word % 97] = std::string(20 + (word % 200), 'x') + std::to_string(word);
}

[[gnu::noinline]] void descend(int depth) {
    depth > 0 ? descend(depth - 1) : std::free(kept = std::malloc(7));
    kept = nullptr;
}

int main(int argc, char** argv) {
    leak(argc > 1 ? std::atoi(argv[1]) : 100);
    spike();
    churn();
    descend(200);
}
