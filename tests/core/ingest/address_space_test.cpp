#include "core/ingest/process/address_space.h"
#include "tests/support/test.h"

#include <random>

namespace ember {
namespace {

constexpr std::uint64_t addressCount = 200;

struct State {
    AddressSpace space;
    std::array<std::optional<Location>, addressCount> oracle;
};

// Mostly one after the other, and now and then from an older one, as a fork does.
std::vector<State> randomStates(unsigned seed) {
    std::mt19937 random(seed);
    std::vector<State> states(1);
    for (std::uint32_t module = 0; module < 100; ++module) {
        State state = states[random() % 8 == 0 ? random() % states.size() : states.size() - 1];
        const std::uint64_t start = random() % (addressCount - 30);
        const Mapping mapping{ProcessAddress{start},
                              ProcessAddress{start + 1 + random() % 30},
                              {ModuleId{module}, ModuleOffset{random() % 1000}}};
        for (std::uint64_t address = start; address < raw(mapping.end); ++address)
            state.oracle.at(address) = mapping.locationOf(ProcessAddress{address});
        state.space = state.space.with(mapping);
        states.push_back(state);
    }
    return states;
}

// All of the mapping that is found must be visible, and not just the address.
bool agreesAt(const State& state, std::uint64_t address) {
    const std::optional<Mapping> found = state.space.find(ProcessAddress{address});
    if (!found)
        return !state.oracle.at(address);
    return std::ranges::all_of(std::array{address, raw(found->start), raw(found->end) - 1}, [&](std::uint64_t other) {
        return found->locationOf(ProcessAddress{other}) == state.oracle.at(other);
    });
}

}  // namespace

class AddressSpaceTest : public QObject {
    Q_OBJECT

private slots:
    void everyStateEqualsAnArrayOfAddresses() {
        for (unsigned seed = 0; seed < 10; ++seed) {
            for (const State& state : randomStates(seed)) {
                for (std::uint64_t address = 0; address < addressCount; ++address)
                    QVERIFY(agreesAt(state, address));
            }
        }
    }
};

EMBER_TEST(AddressSpaceTest)

}  // namespace ember

#include "address_space_test.moc"
