#include "games/gomoku/engine/brain.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include "games/gomoku/engine/budget.hpp"
#include "games/gomoku/engine/swap2.hpp"
#include "games/gomoku/rules/renju.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fourcade::gomoku::engine {

namespace {

constexpr std::int64_t exactly_five_bit = 1;
constexpr std::int64_t renju_bit = 4;
constexpr int own_stone = 1;
constexpr int rival_stone = 2;
constexpr int opening_whim = 10;
constexpr int opening_stones = 6;
/// A table is given up for one that may be so many times as large.
constexpr std::int64_t outgrown = 4;
constexpr std::size_t longest_quote = 40;
/// Keeps sums of times and sizes far from overflow.
constexpr std::int64_t largest_setting = std::int64_t{1} << 48;

/// The first word in lower case, and the rest.
std::pair<std::string, std::string_view> split_word(std::string_view line) {
    // PowerShell starts a pipe with one.
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    line = trimmed(line.substr(line.starts_with(byte_order_mark) ? byte_order_mark.size() : 0));
    const std::size_t end = std::min(line.find_first_of(" \t"), line.size());
    return {ascii_lower(line.substr(0, end)), trimmed(line.substr(end))};
}

std::vector<int> read_numbers(std::string_view text, std::size_t count) {
    std::vector<int> numbers;
    bool well_formed = true;
    for (std::size_t from = 0; from <= text.size() && well_formed;) {
        const std::size_t comma = std::min(text.find(',', from), text.size());
        const std::int64_t number = parse_integer(trimmed(text.substr(from, comma - from))).value_or(-1);
        well_formed = number >= 0 && number <= INT32_MAX;
        numbers.push_back(static_cast<int>(number));
        from = comma + 1;
    }
    if (!well_formed || numbers.size() != count) {
        throw Error(fmt::format("expected {} number{} from 0 up, not \"{}\"", count, count == 1 ? "" : "s",
                                shortened(text, longest_quote)));
    }
    return numbers;
}

Spot read_point(std::string_view text) {
    const std::vector<int> numbers = read_numbers(text, 2);
    return {numbers[0], numbers[1]};
}

std::string coordinates(Spot point) {
    return fmt::format("{},{}", point.column, point.row);
}

void put_checked(Board& board, Spot point, Side side) {
    if (!board.contains(point) || board.at(point)) {
        throw Error(coordinates(point) + (board.at(point) ? " is already taken" : " is off the board"));
    }
    board.put(point, side);
}

Rule rule_of(std::int64_t code) {
    if ((code & ~(exactly_five_bit | renju_bit)) != 0) {
        throw Error(fmt::format("rule {} is not supported; 0, 1 and 4 are", code));
    }
    if ((code & renju_bit) != 0) {
        return Rule::renju;
    }
    return code == exactly_five_bit ? Rule::standard : Rule::freestyle;
}

} // namespace

Urgency urgency_of(std::string_view line) {
    const std::string command = split_word(line).first;
    if (command == "begin" || command == "turn" || command == "done") {
        return Urgency::takes_thought;
    }
    if (command == "info") {
        return Urgency::can_wait;
    }
    return command == "end" || command == "yxstop" ? Urgency::interrupts : Urgency::none;
}

std::string Brain::hear(std::string_view line) {
    const auto [command, argument] = split_word(line);
    std::string reply;
    try {
        if (command == "end") {
            ended_ = true;
        } else if (listing_ && command == "done") {
            const Listing listing = std::move(*listing_);
            listing_.reset();
            reply = finish(listing);
        } else if (listing_ && !command.empty()) {
            // One line more than a board has points is enough to make the listing fail.
            if (listing_->lines.size() <= cell_count) {
                listing_->lines.emplace_back(trimmed(line));
            }
        } else if (!command.empty()) {
            reply = obey(command, argument);
        }
    } catch (const Error& error) {
        reply = fmt::format("ERROR {}", error.what());
    }
    return reply.empty() ? reply : reply + "\n";
}

std::string Brain::obey(const std::string& command, std::string_view argument) {
    if (command == "start") {
        return start(read_numbers(argument, 1)[0]);
    }
    if (command == "rectstart") {
        const std::vector<int> sides = read_numbers(argument, 2);
        return sides[0] == sides[1] ? start(sides[0]) : "ERROR the board must be square";
    }
    if (command == "restart") {
        return start(board().size());
    }
    if (command == "begin") {
        return move();
    }
    if (command == "turn") {
        put(situation(), read_point(argument));
        return move();
    }
    if (command == "takeback") {
        return take_back(argument);
    }
    if (command == "yxshowforbid") {
        return forbidden_points();
    }
    if (command == "about") {
        return fmt::format(R"(name="Fourcade", version="{}", author="The Fourcade project")", version_);
    }
    if (command == "board" || command == "swap2board" || command == "yxboard") {
        listing_ = Listing{command, {}};
    } else if (command == "info") {
        note(argument);
    } else if (command != "yxstop") {
        return fmt::format("UNKNOWN command \"{}\"", shortened(command, longest_quote));
    }
    return "";
}

std::string Brain::finish(const Listing& listing) {
    if (listing.command == "swap2board") {
        return swap2(listing.lines);
    }
    const bool asks = listing.command == "board";
    set_board(listing.lines, asks);
    return asks ? move() : "";
}

std::string Brain::start(std::int64_t size) {
    if (size < Board::smallest || size > largest_board) {
        throw Error(fmt::format("the size must be from {} to {}", Board::smallest, largest_board));
    }
    board_.emplace(static_cast<int>(size));
    to_move_ = Side::black;
    allotment_.time_left.reset();
    memory_.reset();
    ++seed_;
    return "OK";
}

void Brain::note(std::string_view setting) {
    const auto [key, text] = split_word(setting);
    const std::optional<std::int64_t> number = parse_integer(text);
    if (!number) {
        return;
    }
    const std::int64_t value = std::clamp<std::int64_t>(*number, 0, largest_setting);
    if (key == "timeout_turn") {
        allotment_.turn_time = value;
    } else if (key == "timeout_match") {
        allotment_.match_time = value;
    } else if (key == "time_left") {
        allotment_.time_left = value;
    } else if (key == "max_node") {
        allotment_.nodes = value;
    } else if (key == "max_depth") {
        allotment_.depth = value;
    } else if (key == "thread_num") {
        allotment_.threads = value;
    } else if (key == "max_memory" && value != allotment_.memory_bytes) {
        allotment_.memory_bytes = value;
        memory_.reset();
    } else if (key == "rule" && value != rule_code_) {
        rule_code_ = value;
        memory_.reset();
    }
}

void Brain::set_board(const std::vector<std::string>& lines, bool own_turn) {
    std::vector<std::vector<int>> stones;
    int lead = 0;
    for (const std::string& line : lines) {
        const int owner = stones.emplace_back(read_numbers(line, 3))[2];
        if (owner != own_stone && owner != rival_stone) {
            throw Error(fmt::format("a stone must belong to 1 or 2, not {}", owner));
        }
        lead += owner == own_stone ? 1 : -1;
    }
    // The protocol names owners, not colours. Black has more stones, or with as many is the side to move.
    const bool rival_began = !own_turn && !stones.empty() && stones.front()[2] == rival_stone;
    const Side own = lead < 0 || (lead == 0 && rival_began) ? Side::white : Side::black;
    Board listed(board().size());
    for (const std::vector<int>& stone : stones) {
        put_checked(listed, {stone[0], stone[1]}, stone[2] == own_stone ? own : opponent(own));
    }
    board_ = std::move(listed);
    const Side next = lead == 0 ? Side::black : Side::white;
    to_move_ = own_turn ? own : next;
}

std::string Brain::swap2(const std::vector<std::string>& lines) {
    if (!lines.empty() && lines.size() != 3 && lines.size() != 5) {
        throw Error("a swap2 opening has 0, 3 or 5 stones");
    }
    Situation opening = situation();
    opening.board = Board(opening.board.size());
    opening.to_move = Side::white;
    // The choice and the move share one turn.
    const Limits limits = this->limits().part(2);
    std::vector<Spot> stones;
    stones.reserve(lines.size());
    for (const std::string& line : lines) {
        stones.push_back(read_point(line));
    }
    if (lines.empty()) {
        stones = propose_opening({opening.board.size(), opening.rule}, seed_, limits);
    }
    for (int index = 0; index < static_cast<int>(stones.size()); ++index) {
        put_checked(opening.board, stones[index], Match::side_of_move(index));
    }
    board_ = opening.board;
    to_move_ = Side::white;
    if (lines.empty()) {
        return fmt::format("{} {} {}", coordinates(stones[0]), coordinates(stones[1]),
                           coordinates(stones[2]));
    }
    if (choose_colour(opening, limits) == Side::black) {
        return "SWAP";
    }
    const Spot fourth = spot_of(search(opening, limits).move);
    put(opening, fourth);
    return coordinates(fourth);
}

std::string Brain::take_back(std::string_view point) {
    const Spot taken = read_point(point);
    Board stones = board();
    const std::optional<Side> stone = stones.at(taken);
    if (!stone) {
        throw Error("there is no stone at " + coordinates(taken));
    }
    stones.clear(taken);
    board_ = std::move(stones);
    to_move_ = *stone;
    return "OK";
}

std::string Brain::move() {
    const std::int64_t started = milliseconds_now();
    Position position(situation());
    if (position.empty_count() == 0) {
        throw Error("the board is full");
    }
    if (!memory_ || memory_->bytes() * outgrown < allotment_.table_bytes()) {
        memory_.emplace(INT64_MAX, allotment_.table_bytes());
    }
    Limits limits = this->limits();
    limits.milliseconds = std::max(1, limits.milliseconds - static_cast<int>(milliseconds_now() - started));
    const bool opening = position.size() * position.size() - position.empty_count() < opening_stones;
    const Manner manner{.depth = allotment_.depth > 0 && allotment_.depth < deepest
                                     ? static_cast<int>(allotment_.depth)
                                     : deepest,
                        .whim = opening ? opening_whim : 0,
                        .seed = seed_ ^ position.key(),
                        .needs_score = false,
                        .polishes = true};
    const Spot chosen = spot_of(search(position, *memory_, limits, manner).move);
    put(situation(), chosen);
    // A manager need not send time_left.
    if (allotment_.match_time > 0) {
        allotment_.time_left =
            allotment_.time_left.value_or(allotment_.match_time) - (milliseconds_now() - started);
    }
    return coordinates(chosen);
}

std::string Brain::forbidden_points() const {
    const Situation now = situation();
    std::string reply = "FORBID ";
    if (now.rule == Rule::renju && now.to_move == Side::black) {
        for (const Spot point : fouls_on(now.board)) {
            reply += fmt::format("{:02}{:02}", point.column, point.row);
        }
    }
    return reply + ".";
}

void Brain::put(Situation before, Spot point) {
    put_checked(before.board, point, before.to_move);
    board_ = std::move(before.board);
    to_move_ = opponent(before.to_move);
}

const Board& Brain::board() const {
    if (!board_) {
        throw Error("START must come first");
    }
    return *board_;
}

Situation Brain::situation() const {
    const Board& stones = board();
    return {stones, rule_of(rule_code_), to_move_};
}

Limits Brain::limits() const {
    Limits limits = allotment_.limits();
    limits.stop = stop_;
    return limits;
}

} // namespace fourcade::gomoku::engine
