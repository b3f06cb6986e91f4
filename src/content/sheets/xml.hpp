// A sheet's XML, for the plist and Starling readers. Every fault is an Error that names the file, the line
// and the cause.
#pragma once

#include "content/sheets/draft.hpp"

#include <pugixml.hpp>

namespace fourcade {

class SheetXml {
public:
    SheetXml(std::string_view bytes, std::string source);

    pugi::xml_node root() const { return document_.document_element(); }

    [[noreturn]] void fail(pugi::xml_node node, std::string_view cause) const;
    void require(pugi::xml_node node, const SheetDraft::Fault& fault) const;
    /// `what` names it in the message.
    double number(pugi::xml_node node, std::string_view what, std::string_view text) const;
    /// The numbers in the node's text, however spaces, commas and braces part them.
    std::vector<double> numbers(pugi::xml_node node, std::string_view what) const;

private:
    [[noreturn]] void fail_at(std::ptrdiff_t offset, std::string_view cause) const;

    std::string source_;
    std::string text_;
    pugi::xml_document document_;
};

} // namespace fourcade
