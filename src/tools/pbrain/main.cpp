// pbrain-fourcade: the Gomoku engine for a Gomocup manager, on standard input and output.

#include "core/random.hpp"
#include "games/gomoku/engine/brain.hpp"

#include <chrono>
#include <cstdio>
#include <exception>
#include <functional>
#include <future>
#include <string>
#include <utility>
#include <vector>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

namespace {

using namespace fourcade::gomoku::engine;

/// Thought goes on this long after END, so that a piped script still gets a considered last move.
/// A manager waits half a second.
constexpr std::chrono::milliseconds grace{200};
/// Settings that come during thought are held, so that an END behind them is still heard.
constexpr std::size_t most_held = 10'000;
/// The rest of a longer line is dropped.
constexpr std::size_t longest_line = 4096;

/// A line ends in LF or CR, and empty ones are skipped. False at the end of the input.
bool read_line(std::string& line) {
    line.clear();
    for (int next = std::getchar(); next != EOF; next = std::getchar()) {
        const bool ends = next == '\n' || next == '\r';
        if (ends && !line.empty()) {
            return true;
        }
        if (!ends && line.size() < longest_line) {
            line.push_back(static_cast<char>(next));
        }
    }
    return !line.empty();
}

void answer(Brain& brain, const std::string& line) {
    const std::string reply = brain.hear(line);
    std::fwrite(reply.data(), 1, reply.size(), stdout);
    std::fflush(stdout);
}

void converse() {
    StopFlag stop = false;
    Brain brain(FOURCADE_VERSION, fourcade::fresh_seed(), &stop);
    std::future<void> thought;
    std::vector<std::string> held;
    // Each line waits for the answer to the one before, so none is dropped however soon it comes.
    for (std::string line; read_line(line);) {
        const Urgency urgency = urgency_of(line);
        if (thought.valid() && urgency == Urgency::can_wait && held.size() < most_held) {
            held.push_back(line);
            continue;
        }
        if (thought.valid()) {
            stop = urgency == Urgency::interrupts && thought.wait_for(grace) == std::future_status::timeout;
            thought.get();
            stop = false;
            for (const std::string& setting : std::exchange(held, {})) {
                answer(brain, setting);
            }
        }
        if (urgency == Urgency::takes_thought) {
            thought = std::async(std::launch::async, answer, std::ref(brain), line);
            continue;
        }
        answer(brain, line);
        if (brain.ended()) {
            break;
        }
    }
    if (thought.valid()) {
        thought.get();
    }
}

} // namespace

int main() {
#ifdef _WIN32
    // As text, a line that ends in a lone CR would be held back until the next began.
    _setmode(_fileno(stdin), _O_BINARY);
#endif
    try {
        converse();
        return 0;
    } catch (const std::exception& error) {
        std::printf("ERROR %s\n", error.what());
        return 1;
    }
}
