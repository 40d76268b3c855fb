#pragma once

#include <cstdint>
#include <string>

namespace ember {

// Which of its layouts a simpleperf writes.
enum class SimpleperfAge : std::uint8_t { Android11, Android15 };

// A recording of an app, made with `-g`. Its event cpu-cycles has these stacks, and task-clock the last one:
//
//     __start_thread;Game.tick;game::heavy                      3   Game.tick is interpreted
//     __start_thread;Game.tick                                  2   it is compiled
//     __start_thread;Game.draw;read;vfs_read;sdcardfs_read      1   Game.draw takes over that address
//     game::heavy                                               1   unwinding failed
std::string simpleperfFile(SimpleperfAge age);

}  // namespace ember
