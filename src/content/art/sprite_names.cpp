#include "content/art/sprite_names.hpp"

#include "content/sheet.hpp"
#include "core/edit_distance.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

namespace fourcade {
namespace {

constexpr std::size_t npos = std::string_view::npos;

/// "walk_07" is "walk", '_' and 7.
struct Numbered {
    std::string stem;
    char separator = 0;
    int number = 0;
};

std::optional<Numbered> split_number(std::string_view name) {
    constexpr std::size_t most_digits = 8;
    const std::size_t last = name.find_last_not_of("0123456789");
    if (last == npos || last + 1 == name.size() || name.size() - last - 1 > most_digits) {
        return std::nullopt;
    }
    const bool separated = last > 0 && std::string_view("/_-. ").find(name[last]) != npos;
    return Numbered{std::string(name.substr(0, separated ? last : last + 1)), separated ? name[last] : '\0',
                    static_cast<int>(parse_integer(name.substr(last + 1)).value_or(0))};
}

Slot slot_of(const Numbered& numbered, std::string sprite) {
    return {numbered.separator == '/' ? Slot::Kind::numbered : Slot::Kind::series, std::move(sprite),
            numbered.number};
}

/// Empty if there is no slash.
std::string_view after_slash(std::string_view name) {
    return name.find('/') == npos ? std::string_view() : name.substr(name.find('/') + 1);
}

std::ptrdiff_t depth_of(std::string_view name) {
    return std::count(name.begin(), name.end(), '/');
}

} // namespace

std::string tidy_sprite_name(std::string_view written) {
    std::string name = ascii_lower(plain_frame_name(trimmed(written)));
    // Aseprite calls a tag's frames "title #tag 0".
    if (const std::size_t tag = name.find(" #"); tag != npos) {
        name.replace(tag, 2, "/");
    }
    return name;
}

SpriteNames::SpriteNames(const SpriteTable& known) : known_(known) {
    const auto add = [this](std::string_view name) {
        whole_.insert(name);
        for (std::string_view ending = name; !ending.empty(); ending = after_slash(ending)) {
            std::vector<std::string_view>& names = by_ending_[ending];
            names.insert(std::ranges::upper_bound(names, depth_of(name), {}, depth_of), name);
            parts_.insert(ending.substr(0, ending.find('/')));
        }
    };
    for (const auto& animation : known.animations) {
        add(animation.first);
    }
    for (const auto& frame : known.frames) {
        if (!known.animations.contains(frame.first)) {
            add(frame.first);
        }
    }
}

bool SpriteNames::has(std::string_view name) const {
    return whole_.contains(name);
}

bool SpriteNames::has_part(std::string_view part) const {
    return parts_.contains(part);
}

bool SpriteNames::is_ambiguous(std::string_view name) const {
    const auto found = by_ending_.find(name);
    return found != by_ending_.end() && found->second.size() > 1 &&
           depth_of(found->second[0]) == depth_of(found->second[1]);
}

std::optional<std::string> SpriteNames::resolve(std::string_view name, std::string_view folder) const {
    if (has(name)) {
        return std::string(name);
    }
    if (std::string inside = fmt::format("{}/{}", folder, name); has(inside)) {
        return inside;
    }
    for (std::string_view rest = after_slash(name); rest.find('/') != npos; rest = after_slash(rest)) {
        if (has(rest)) {
            return std::string(rest);
        }
    }
    const auto found = by_ending_.find(name);
    if (found == by_ending_.end() || is_ambiguous(name)) {
        return std::nullopt;
    }
    return std::string(found->second.front());
}

Slot SpriteNames::slot_of_known(const std::string& name) const {
    if (known_.animations.contains(name)) {
        return {Slot::Kind::series, name};
    }
    const std::optional<Numbered> numbered = split_number(name);
    if (numbered && numbered->separator == '/' && known_.animations.contains(numbered->stem)) {
        return slot_of(*numbered, numbered->stem);
    }
    return {Slot::Kind::still, name};
}

std::optional<Slot> SpriteNames::slot_for(const std::string& name, std::string_view folder) const {
    if (const std::optional<std::string> real = resolve(name, folder)) {
        return slot_of_known(*real);
    }
    const std::optional<Numbered> numbered = split_number(name);
    const std::optional<std::string> animation = numbered ? resolve(numbered->stem, folder) : std::nullopt;
    // Beside "rock" and "rock-2", "rock-4" is another rock.
    if (animation && (numbered->separator != '-' || !has(*animation + "-2"))) {
        return slot_of(*numbered, *animation);
    }
    if (name.empty() || is_ambiguous(name) || (numbered && is_ambiguous(numbered->stem))) {
        return std::nullopt;
    }
    const bool in_series = numbered && numbered->separator != '-' && numbered->separator != '\0';
    return in_series ? slot_of(*numbered, numbered->stem) : Slot{Slot::Kind::still, name};
}

const SpriteFrame* SpriteNames::kin_of(std::string_view name) const {
    const auto found = by_ending_.find(name.substr(name.rfind('/') + 1));
    if (found != by_ending_.end()) {
        for (const std::string_view other : found->second) {
            if (other.starts_with(name.substr(0, name.find('/') + 1)) && depth_of(other) == depth_of(name)) {
                return known_.model_for({Slot::Kind::series, std::string(other)});
            }
        }
    }
    return nullptr;
}

std::string SpriteNames::complaint(const std::string& name) const {
    constexpr std::size_t most_listed = 4;
    const std::string shown = shortened(name, 80);
    const std::optional<Numbered> numbered = split_number(name);
    const std::string& bare =
        !is_ambiguous(name) && numbered && is_ambiguous(numbered->stem) ? numbered->stem : name;
    if (is_ambiguous(bare)) {
        std::vector<std::string_view> meanings = by_ending_.at(bare);
        std::stable_sort(meanings.begin(), meanings.end(),
                         [](auto a, auto b) { return a.size() < b.size(); });
        std::string cause = fmt::format("\"{}\" could be several sprites; call it ", shown);
        for (std::size_t at = 0; at < std::min(meanings.size(), most_listed); ++at) {
            cause += fmt::format("{}\"{}\"", at == 0 ? "" : " or ", meanings[at]);
        }
        return meanings.size() > most_listed ? cause + " or …" : cause;
    }
    // Of equally near names the shortest wins, whatever the order of the index.
    std::tuple<std::size_t, std::size_t, std::string_view> best{shown.size() / 2 + 1, 0, {}};
    for (const auto& [ending, names] : by_ending_) {
        const std::size_t gap = std::max(ending.size(), shown.size()) - std::min(ending.size(), shown.size());
        const std::size_t distance = gap > std::get<0>(best) ? gap : edit_distance(shown, ending);
        for (const std::string_view real : names) {
            best = std::min(best, {distance, real.size(), real});
        }
    }
    const std::string_view nearest = std::get<2>(best);
    return fmt::format("no sprite is called \"{}\"; {}", shown,
                       nearest.empty() ? "the sprite browser lists every name"
                                       : fmt::format("did you mean \"{}\"?", nearest));
}

} // namespace fourcade
