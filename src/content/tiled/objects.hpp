// The objects of a Tiled map, each with what it takes from its template and its tile.
#pragma once

#include "content/tiled/tilesets.hpp"

namespace fourcade {

/// What groups hand down to a layer, and a layer to what is in it.
struct Inherited {
    Exact offset;
    Color tint;
    double opacity = 1;
    bool visible = true;

    /// The tint, with the opacity in its alpha.
    Color shade() const { return tint.faded(static_cast<float>(opacity)); }
};

class ObjectReader {
public:
    ObjectReader(TiledLinks& links, Tilesets& tilesets, Allowances& allowances)
        : links_(links), tilesets_(tilesets), allowances_(allowances) {}

    /// Fills in the objects of `layer` and their drawing order.
    void read(const TiledNode& group, const Inherited& inherited, MapLayer& layer);

private:
    /// An object's element, then its template's, and so on.
    using Chain = std::vector<TiledNode>;

    Chain chain_of(const TiledNode& node);
    MapObject read_object(const Chain& chain, const Inherited& layer);

    TiledLinks& links_;
    Tilesets& tilesets_;
    Allowances& allowances_;
};

} // namespace fourcade
