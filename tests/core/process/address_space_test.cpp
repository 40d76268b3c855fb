#include "core/process/address_space.h"
#include "tests/support/test.h"

#include <random>

namespace ember {

class AddressSpaceTest : public QObject {
    Q_OBJECT

private slots:
    void everyStateEqualsAnArrayOfAddresses() {
        constexpr std::uint64_t size = 200;
        using Oracle = std::array<std::optional<Location>, size>;
        for (unsigned seed = 0; seed < 10; ++seed) {
            std::mt19937 random(seed);
            std::vector<std::pair<AddressSpace, Oracle>> states(1);
            for (std::uint32_t module = 0; module < 100; ++module) {
                auto [space, oracle] = states[random() % 8 == 0 ? random() % states.size() : states.size() - 1];
                const std::uint64_t start = random() % (size - 30);
                const Mapping mapping{ProcessAddress{start},
                                      ProcessAddress{start + 1 + random() % 30},
                                      {ModuleId{module}, ModuleOffset{random() % 1000}}};
                for (std::uint64_t address = start; address < raw(mapping.end); ++address)
                    oracle.at(address) = mapping.locationOf(ProcessAddress{address});
                states.emplace_back(space.with(mapping), oracle);
            }

            for (const auto& [space, oracle] : states) {
                for (std::uint64_t address = 0; address < size; ++address) {
                    const std::optional<Mapping> found = space.find(ProcessAddress{address});
                    QCOMPARE(found.has_value(), oracle.at(address).has_value());
                    // Callers keep the mapping for other addresses, so all of it must be visible.
                    for (const std::uint64_t other :
                         {address, found ? raw(found->start) : 0, found ? raw(found->end) - 1 : 0})
                        QVERIFY(!found || found->locationOf(ProcessAddress{other}) == oracle.at(other));
                }
            }
        }
    }
};

EMBER_TEST(AddressSpaceTest)

}  // namespace ember

#include "address_space_test.moc"
