#include "games/gomoku/engine/network.hpp"

#include "core/error.hpp"

#include <fmt/core.h>

namespace fourcade::gomoku::engine {

/// The bytes of networks/RULE.net, which the build turns into a source file.
std::string_view shipped_network_bytes(Rule rule);

namespace {

constexpr std::string_view file_mark = "Fourcade network 1\n";
/// Most weights are small. One within this takes a byte; any other, the mark and then two, the low one first.
constexpr int largest_short = 127;
constexpr char long_mark = '\x80';

Network::Weights mirror_of(const Network::Weights& weights) {
    Network::Weights mirror{};
    for (int index = 0; index < weight_count; ++index) {
        mirror[mirrored(index)] = weights[index];
    }
    return mirror;
}

/// Takes what it reads off the front of `bytes`.
Network::Weights read_side(std::string_view& bytes) {
    const auto take = [&] {
        if (bytes.empty()) {
            throw Error("the network is cut short");
        }
        return std::exchange(bytes, bytes.substr(1)).front();
    };
    Network::Weights weights{};
    for (std::int16_t& weight : weights) {
        if (const char first = take(); first != long_mark) {
            weight = static_cast<std::int16_t>((static_cast<unsigned char>(first) ^ 0x80) - 0x80);
            continue;
        }
        const auto low = static_cast<unsigned char>(take());
        weight = static_cast<std::int16_t>(low | static_cast<unsigned char>(take()) << 8U);
        if (std::abs(weight) > largest_factor) {
            throw Error(fmt::format("a weight is {}, and the limit is {}", weight, largest_factor));
        }
    }
    return weights;
}

void write_side(const Network::Weights& weights, std::string& bytes) {
    for (const std::int16_t weight : weights) {
        if (std::abs(weight) <= largest_short) {
            bytes += static_cast<char>(weight);
        } else {
            bytes += {long_mark, static_cast<char>(weight), static_cast<char>(weight >> 8)};
        }
    }
}

template <Rule rule>
const Network& unpacked_network() {
    static const Network network = Network::read(rule, shipped_network_bytes(rule));
    return network;
}

} // namespace

Network::Network(Rule rule, const Weights& black, const Weights& white) : weights_{black, white} {
    static_assert(kind_count * feature_count <= UINT16_MAX);
    for (const Side side : {Side::black, Side::white}) {
        for (Shape shape = 0; shape < shape_count; ++shape) {
            rows_[static_cast<int>(side)][shape] =
                kind_of(shape, needs_exactly_five(rule, side)) * feature_count;
        }
    }
}

const Network& Network::shipped(Rule rule) {
    if (rule == Rule::freestyle) {
        return unpacked_network<Rule::freestyle>();
    }
    return rule == Rule::standard ? unpacked_network<Rule::standard>() : unpacked_network<Rule::renju>();
}

Network Network::read(Rule rule, std::string_view bytes) {
    if (!bytes.starts_with(file_mark)) {
        throw Error("this is not a Fourcade network");
    }
    bytes.remove_prefix(file_mark.size());
    const Weights black = read_side(bytes);
    const Weights white = bytes.empty() ? mirror_of(black) : read_side(bytes);
    if (!bytes.empty()) {
        throw Error("the network goes on past its last weight");
    }
    return {rule, black, white};
}

std::string Network::bytes() const {
    std::string bytes(file_mark);
    write_side(weights(Side::black), bytes);
    if (weights(Side::white) != mirror_of(weights(Side::black))) {
        write_side(weights(Side::white), bytes);
    }
    return bytes;
}

} // namespace fourcade::gomoku::engine
