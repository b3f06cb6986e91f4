#include "games/defense/rules/table_parts.hpp"

#include <fmt/core.h>

namespace fourcade::defense {
namespace {

constexpr std::array<std::string_view, 5> power_names{"shoot", "heal", "inspire", "summon", "disable"};
constexpr int max_scatter = 100;

int to_milliseconds(int ticks) {
    return ticks * 1000 / ticks_per_second;
}

/// The members that a blow has in common with a shot.
void read_harm(const Field& field, Shot& shot) {
    if (const auto type = field.find("type")) {
        shot.type = static_cast<DamageType>(type->choice(damage_names));
    }
    if (const auto effect = field.find("effect")) {
        shot.effect = read_effect(*effect);
    }
    shot.least = 0;
    shot.most = 0;
    if (!shot.effect || field.find("damage")) {
        const std::vector<Field> damage = field["damage"].items(2, 2);
        shot.least = damage[0].integer(1, max_amount);
        shot.most = damage[1].integer(shot.least, max_amount);
    }
    shot.area = integer_or(field, "area", 0, max_length, 0);
}

void read_deed(const Field& field, Power& power, Names enemies) {
    switch (power.kind) {
    case Power::Kind::shoot:
        field.allow_only({"kind", "cooldown", "casting", "range", "shot"});
        power.shot = read_shot(field["shot"], power.range);
        break;
    case Power::Kind::heal:
        field.allow_only({"kind", "cooldown", "casting", "range", "health", "effect"});
        power.amount = field["health"].integer(1, max_amount);
        if (const auto effect = field.find("effect")) {
            power.effect = read_effect(*effect);
        }
        break;
    case Power::Kind::inspire:
        field.allow_only({"kind", "cooldown", "casting", "range", "effect"});
        power.effect = read_effect(field["effect"]);
        break;
    case Power::Kind::summon:
        field.allow_only({"kind", "cooldown", "casting", "enemy", "count"});
        power.enemy = field["enemy"].choice(enemies);
        power.amount = integer_or(field, "count", 1, max_volley, 1);
        break;
    case Power::Kind::disable:
        field.allow_only({"kind", "cooldown", "casting", "range", "count", "lasts"});
        power.amount = integer_or(field, "count", 1, max_volley, 1);
        power.lasts = duration(field["lasts"]);
        break;
    }
}

} // namespace

int integer_or(const Field& parent, std::string_view key, int low, int high, int fallback) {
    const auto field = parent.find(key);
    return field ? field->integer(low, high) : fallback;
}

bool flag_or(const Field& parent, std::string_view key, bool fallback) {
    const auto field = parent.find(key);
    return field ? field->boolean() : fallback;
}

int duration(const Field& field) {
    return to_ticks(field.integer(1, max_milliseconds));
}

int duration_or(const Field& parent, std::string_view key, int fallback) {
    const auto field = parent.find(key);
    return field ? to_ticks(field->integer(fallback == 0 ? 0 : 1, max_milliseconds)) : fallback;
}

Entries named_entries(const Field& field, std::size_t fewest, std::size_t most) {
    auto entries = field.members();
    if (entries.size() < fewest || entries.size() > most) {
        field.fail(fmt::format("must have from {} to {} entries, not {}", fewest, most, entries.size()));
    }
    for (const auto& [name, entry] : entries) {
        if (name.empty()) {
            field.fail("an entry's name may not be empty");
        }
    }
    return entries;
}

std::vector<std::string> keys_of(const Entries& entries) {
    std::vector<std::string> keys;
    keys.reserve(entries.size());
    for (const auto& entry : entries) {
        keys.push_back(entry.first);
    }
    return keys;
}

void refuse(const Field& parent, std::initializer_list<std::string_view> keys, std::string_view cause) {
    for (const std::string_view key : keys) {
        if (const auto field = parent.find(key)) {
            field->fail(cause);
        }
    }
}

int max_strength(Status status) {
    switch (status) {
    case Status::slowed: return 90;
    case Status::stunned: return 1;
    case Status::poisoned: return max_amount;
    case Status::sundered: return 100;
    case Status::hastened:
    case Status::heartened: break;
    }
    return 500;
}

Effect read_effect(const Field& field) {
    field.allow_only({"status", "strength", "lasts", "chance"});
    const auto status = static_cast<Status>(field["status"].choice(status_names));
    return {status,
            status == Status::stunned ? integer_or(field, "strength", 1, 1, 1)
                                      : field["strength"].integer(1, max_strength(status)),
            duration(field["lasts"]), integer_or(field, "chance", 1, 100, 100)};
}

Shot read_shot(const Field& field, int range) {
    field.allow_only({"kind", "look", "type", "damage", "area", "flight", "hits-flyers", "hits-ground",
                      "lead", "scatter", "count", "jumps", "lasts", "pulse", "effect"});
    Shot shot;
    shot.kind = static_cast<ShotKind>(field["kind"].choice(shot_names));
    const auto look = field.find("look");
    shot.look = look ? look->text() : std::string(name_of(shot.kind));
    read_harm(field, shot);
    shot.flight = duration_or(field, "flight", 1);
    shot.hits_flyers = flag_or(field, "hits-flyers", false);
    shot.hits_ground = flag_or(field, "hits-ground", true);
    if (!shot.hits_flyers && !shot.hits_ground) {
        field.fail(R"(this shot could hit nothing; set "hits-flyers" or "hits-ground" to true)");
    }
    shot.lead = integer_or(field, "lead", 0, max_length, max_length);
    shot.scatter = integer_or(field, "scatter", 0, max_scatter, 0);
    shot.count = integer_or(field, "count", 1, max_volley, 1);
    shot.jumps = integer_or(field, "jumps", 0, max_volley, 0);
    if (shot.kind == ShotKind::shockwave && shot.area == 0) {
        shot.area = range > 0 ? range : field["area"].integer(1, max_length);
    }
    if (shot.kind == ShotKind::totem || field.find("lasts") || field.find("pulse")) {
        shot.area = field["area"].integer(1, max_length);
        shot.lasts = duration(field["lasts"]);
        shot.pulse = duration(field["pulse"]);
    }
    return shot;
}

Json write_shot(const Shot& shot) {
    Json json = Json::object({{"kind", name_of(shot.kind)},
                              {"look", shot.look},
                              {"type", damage_names.at(static_cast<std::size_t>(shot.type))},
                              {"area", shot.area},
                              {"flight", to_milliseconds(shot.flight)},
                              {"hits-flyers", shot.hits_flyers},
                              {"hits-ground", shot.hits_ground},
                              {"lead", shot.lead},
                              {"scatter", shot.scatter},
                              {"count", shot.count},
                              {"jumps", shot.jumps}});
    if (shot.most > 0) {
        json.set("damage", Json::array({shot.least, shot.most}));
    }
    if (shot.lasts > 0) {
        json.set("lasts", to_milliseconds(shot.lasts)).set("pulse", to_milliseconds(shot.pulse));
    }
    if (const std::optional<Effect>& effect = shot.effect) {
        json.set("effect", Json::object({{"status", name_of(effect->status)},
                                         {"strength", effect->strength},
                                         {"lasts", to_milliseconds(effect->lasts)},
                                         {"chance", effect->chance}}));
    }
    return json;
}

Attack read_attack(const Field& field) {
    const int range = field["range"].integer(1, max_length);
    return {range, duration(field["reload"]), read_shot(field["shot"], range)};
}

Attack read_melee(const Field& field) {
    field.allow_only({"reload", "type", "damage", "area", "effect"});
    Attack attack{.reload = duration(field["reload"]), .shot = {.look = "blow"}};
    read_harm(field, attack.shot);
    return attack;
}

Power read_power(const std::string& name, const Field& field, Owner owner, Names enemies) {
    Power power{.name = name,
                .kind = static_cast<Power::Kind>(field["kind"].choice(power_names)),
                .cooldown = duration(field["cooldown"]),
                .casting = duration_or(field, "casting", 0)};
    if (owner != Owner::enemy) {
        refuse(field, {"casting"}, "only an enemy stands still to use a power");
        if (power.kind == Power::Kind::summon || power.kind == Power::Kind::disable) {
            field["kind"].fail("only an enemy can have this kind of power");
        }
    }
    if (power.kind != Power::Kind::summon && (owner != Owner::tower || field.find("range"))) {
        power.range = field["range"].integer(1, max_length);
    }
    read_deed(field, power, enemies);
    return power;
}

} // namespace fourcade::defense
