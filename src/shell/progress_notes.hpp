// Small numbers that a game remembers for a profile, such as a level's stars. They are kept among its
// statistics, under one prefix, but unlike those that earn goals they also move under changed rules.
#pragma once

#include <string>
#include <string_view>
#include <utility>

namespace fourcade {

class Store;

class ProgressNotes {
public:
    ProgressNotes(Store& store, std::string prefix) : store_(store), prefix_(std::move(prefix)) {}

    /// Zero until it is set.
    int recall(std::string_view name) const;
    void remember(std::string_view name, int value);
    /// Remembers a value if it is higher, and returns by how much.
    int advance(std::string_view name, int value);

private:
    std::string stat_name(std::string_view name) const { return std::string(prefix_).append(name); }

    Store& store_;
    std::string prefix_;
};

} // namespace fourcade
