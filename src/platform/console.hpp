// The standard streams of a windowed program on Windows, which starts with no console.
#pragma once

namespace fourcade {

/// Joins the console of whatever started the program, if it has one, and leaves pipes and redirections as
/// they are. Output is then the same bytes as on other systems, and both streams need flushing. Does nothing
/// on those.
void connect_standard_streams();

} // namespace fourcade
