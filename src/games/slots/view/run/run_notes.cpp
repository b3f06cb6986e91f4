#include "games/slots/view/run/run_notes.hpp"

#include "content/strings.hpp"
#include "games/slots/view/run/charm_rack.hpp"
#include "games/slots/view/run/run_board.hpp"

namespace fourcade::slots {

namespace {

PieceCard written_card(const std::string& key, std::string sprite, const Strings& strings) {
    return {.sprite = std::move(sprite),
            .name = strings(key + ".name"),
            .kind = strings(key + ".kind"),
            .text = strings(key + ".text")};
}

} // namespace

std::vector<Note> notes_on(const Situation& now) {
    std::vector<Note> notes;
    notes.reserve(max_charms + stock_names.size() + 2 + max_lines);
    for (int place = 0; place < max_charms; ++place) {
        notes.push_back(
            {Note::Kind::charm, place, "charm/" + std::to_string(place), CharmRack::socket(place)});
    }
    for (int stock = 0; stock < std::ssize(stock_names); ++stock) {
        notes.push_back({Note::Kind::stock, stock, std::string("stock/").append(stock_names[stock]),
                         RunBoard::stock_tile(static_cast<Stock>(stock))});
    }
    if (now.twist) {
        notes.push_back({Note::Kind::twist, *now.twist, "twist/now", RunBoard::twist_tile(false)});
    }
    if (now.next_twist) {
        notes.push_back({Note::Kind::twist, *now.next_twist, "twist/next", RunBoard::twist_tile(true)});
    }
    for (int line = 0; line < std::ssize(now.tables->lines); ++line) {
        notes.push_back({Note::Kind::line, line, "line/" + std::to_string(line), RunBoard::line_tile(line)});
    }
    return notes;
}

PieceCard card_for(const Note& note, const Situation& now, const Strings& strings) {
    switch (note.kind) {
    case Note::Kind::charm:
        return note.index < std::ssize(now.charms)
                   ? owned_charm_card(now, note.index, strings)
                   : written_card("slots.run.socket", "ui/icon/plus", strings);
    case Note::Kind::twist: return twist_card(now, note.index, strings);
    case Note::Kind::line: return line_card(now, note.index, strings);
    case Note::Kind::stock: break;
    }
    const std::string name(stock_names[note.index]);
    return written_card("slots.run.stocks." + name, "slots/stock/" + name, strings);
}

} // namespace fourcade::slots
